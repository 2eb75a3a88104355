"""Overwrites the air of a fall with a visited mark, which a later jump mistakes for a lack of headroom."""


def solve(rows, width, height):
    grid = [list(row) for row in rows]

    def empty(r, x):
        return 0 <= r < height and grid[r][x] in ".SG"

    def search(r, x):
        if grid[r][x] == "G":
            return True
        grid[r][x] = "v"
        if x + 1 == width:
            return False
        land = r
        while empty(land, x + 1) and empty(land + 1, x + 1):
            grid[land][x + 1] = "v"
            land += 1
        if empty(land, x + 1) and land + 1 < height and grid[land + 1][x + 1] == "#":
            if search(land, x + 1):
                return True
        if empty(r - 1, x) and empty(r - 2, x) and empty(r - 2, x + 1) and grid[r - 1][x + 1] == "#":
            return search(r - 2, x + 1)
        return False

    return search(next(r for r in range(height) if rows[r][0] == "S"), 0)


for _ in range(int(input())):
    width, height = map(int, input().split())
    rows = [input().strip() for _ in range(height)]
    print("Path found" if solve(rows, width, height) else "No path")
