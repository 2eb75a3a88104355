# Ladders and ropes: run, climb and drop from M to some gold G. There is no jumping or digging.
# B and b are solid, # is a ladder, - a rope and E an enemy that does no harm, as in the
# Lode Runner levels of the Video Game Level Corpus. A sample input:
#     ..---.G
#     B#...BB
#     .#.....
#     M#..B..
#     BBBBBBB

title = "Ladders and ropes"
cells = "Bb#-.MGE"
solid = "Bb"
start = grid.find("M")[0]

def goal(x, y):
    return grid[x, y] == "G"

if not grid.find("G"):
    goal = None

def free(x, y):
    return grid[x, y] not in (None, "B", "b")

# The runner is held by a ladder or a rope, by what is under him, or by the bottom of the level.
def held(x, y):
    return grid[x, y] in ("#", "-") or grid[x, y - 1] in (None, "B", "b", "#")

def moves(x, y):
    if free(x, y - 1):
        move("down" if grid[x, y - 1] == "#" or grid[x, y] == "#" else "fall", x, y - 1)
    if not held(x, y):
        return
    if grid[x, y] == "#" and free(x, y + 1):
        move("up", x, y + 1)
    if free(x + 1, y):
        move("right", x + 1, y)
    if free(x - 1, y):
        move("left", x - 1, y)
