# A rolling ball: it rolls until a wall # or the border stops it, and must stop on G.
# A roll costs the cells that it covers. A sample input:
#     S..#.
#     .....
#     #.#.G

title = "Rolling ball"
cells = "#.SG"
start = grid.find("S")[0]

def goal(x, y):
    return grid[x, y] == "G"

if not grid.find("G"):
    goal = None

def moves(x, y):
    for kind, dx, dy in [("right", 1, 0), ("up", 0, 1), ("down", 0, -1), ("left", -1, 0)]:
        far = 0
        while grid[x + (far + 1) * dx, y + (far + 1) * dy] not in (None, "#"):
            far += 1
        if far > 0:
            move(kind, x + far * dx, y + far * dy, cost=far)
