"""The bounds check forgets negative row numbers, so a jump above the top row reads the bottom row instead."""


def solve(rows, width, height):
    def cell(r, x):
        try:
            return rows[r][x]
        except IndexError:
            return "?"

    def empty(r, x):
        return cell(r, x) in ".SG"

    current = {r for r in range(height) if rows[r][0] == "S"}
    for x in range(width - 1):
        following = set()
        for r in current:
            if empty(r - 1, x) and empty(r - 2, x) and empty(r - 2, x + 1) and cell(r - 1, x + 1) == "#":
                following.add(r - 2)
            if empty(r, x + 1):
                while empty(r + 1, x + 1):
                    r += 1
                if cell(r + 1, x + 1) == "#":
                    following.add(r)
        if any(cell(r, x + 1) == "G" for r in following):
            return True
        current = following
    return False


for _ in range(int(input())):
    width, height = map(int, input().split())
    rows = [input().strip() for _ in range(height)]
    print("Path found" if solve(rows, width, height) else "No path")
