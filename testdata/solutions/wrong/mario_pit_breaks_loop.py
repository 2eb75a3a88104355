"""A bottomless pit ends the loop with break instead of continue, so higher positions in that column are skipped."""


def solve(rows, width, height):
    current = {r for r in range(height) if rows[r][0] == "S"}
    for x in range(width - 1):
        following = set()
        for r in sorted(current, reverse=True):
            if r >= 2 and rows[r - 1][x + 1] == "#":
                if "#" not in (rows[r - 1][x], rows[r - 2][x], rows[r - 2][x + 1]):
                    following.add(r - 2)
            if rows[r][x + 1] != "#":
                while r + 1 < height and rows[r + 1][x + 1] != "#":
                    r += 1
                if r + 1 == height:
                    break
                following.add(r)
        if any(rows[r][x + 1] == "G" for r in following):
            return True
        current = following
    return False


for _ in range(int(input())):
    width, height = map(int, input().split())
    rows = [input().strip() for _ in range(height)]
    print("Path found" if solve(rows, width, height) else "No path")
