# A chess knight: hop from S to G, and never land on a #.
# A sample input:
#     #..G
#     ....
#     S..#

title = "Knight"
cells = "#.SG"
start = grid.find("S")[0]

def goal(x, y):
    return grid[x, y] == "G"

if not grid.find("G"):
    goal = None

def moves(x, y):
    for dx, dy in [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]:
        if grid[x + dx, y + dy] not in (None, "#"):
            move("hop", x + dx, y + dy)
