# A maze: walk from S to G, and never into a wall #.
# A sample input:
#     S..#...
#     .#.#.#.
#     .#...#G

title = "Maze"
cells = "#.SG"
start = grid.find("S")[0]

def goal(x, y):
    return grid[x, y] == "G"

if not grid.find("G"):
    goal = None

steps = [("right", 1, 0), ("up", 0, 1), ("down", 0, -1), ("left", -1, 0)]

def moves(x, y):
    for kind, dx, dy in steps:
        if grid[x + dx, y + dy] not in (None, "#"):
            move(kind, x + dx, y + dy)
