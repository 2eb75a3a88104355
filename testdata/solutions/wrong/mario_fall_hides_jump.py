"""The jump is in an elif after the fall, so it is never tried from a place where Mario can also fall safely."""


def solve(rows, width, height):
    current = {r for r in range(height) if rows[r][0] == "S"}
    for x in range(width - 1):
        following = set()
        for r in current:
            land = r
            while land < height and rows[land][x + 1] != "#":
                land += 1
            land -= 1
            if land == r:
                following.add(r)
            if r < land < height - 1:
                following.add(land)
            elif r >= 2 and rows[r - 1][x + 1] == "#":
                if "#" not in (rows[r - 1][x], rows[r - 2][x], rows[r - 2][x + 1]):
                    following.add(r - 2)
        if any(rows[r][x + 1] == "G" for r in following):
            return True
        current = following
    return False


for _ in range(int(input())):
    width, height = map(int, input().split())
    rows = [input().strip() for _ in range(height)]
    print("Path found" if solve(rows, width, height) else "No path")
