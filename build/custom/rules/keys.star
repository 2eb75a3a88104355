# Keys and doors: walk from S to G. The keys a to f open the doors A to F.
# A sample input:
#     a.S.A.
#     ##.##G

title = "Keys and doors"
cells = "#.SGabcdefABCDEF"

# A state is a cell, and the keys in hand in the order of the alphabet.
x, y = grid.find("S")[0]
start = (x, y, ())

def goal(x, y, keys):
    return grid[x, y] == "G"

if not grid.find("G"):
    goal = None

def moves(x, y, keys):
    for kind, dx, dy in [("right", 1, 0), ("up", 0, 1), ("down", 0, -1), ("left", -1, 0)]:
        cell = grid[x + dx, y + dy]
        if cell in (None, "#") or cell in "ABCDEF" and cell.lower() not in keys:
            continue
        held = keys
        if cell in "abcdef" and cell not in keys:
            held = tuple(sorted(keys + (cell,)))
        move(kind, x + dx, y + dy, held)
