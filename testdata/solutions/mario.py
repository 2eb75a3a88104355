"""A right solution of Super Mario Run, by depth-first search."""


def has_path(rows: list[str]) -> bool:
    tiles = {(x, y): tile for y, row in enumerate(reversed(rows)) for x, tile in enumerate(row)}

    def empty(x: int, y: int) -> bool:
        return tiles.get((x, y), "outside") in ".SG"

    def brick(x: int, y: int) -> bool:
        return tiles.get((x, y)) == "#"

    def moves(x: int, y: int) -> list[tuple[int, int]]:
        found = []
        if empty(x + 1, y) and brick(x + 1, y - 1):
            found.append((x + 1, y))
        if empty(x, y + 1) and empty(x, y + 2) and empty(x + 1, y + 2) and brick(x + 1, y + 1):
            found.append((x + 1, y + 2))
        if empty(x + 1, y) and empty(x + 1, y - 1):
            low = y - 1
            while empty(x + 1, low - 1):
                low -= 1
            if brick(x + 1, low - 1):
                found.append((x + 1, low))
        return found

    seen: set[tuple[int, int]] = set()
    waiting = [field for field in tiles if tiles[field] == "S"]
    while waiting:
        field = waiting.pop()
        if tiles.get(field) == "G":
            return True
        for to in moves(*field):
            if to not in seen:
                seen.add(to)
                waiting.append(to)
    return False


for _ in range(int(input())):
    width, height = map(int, input().split())
    print("Path found" if has_path([input() for _ in range(height)]) else "No path")
