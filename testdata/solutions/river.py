"""A right solution of Cross the River, by depth-first search over stones and last jumps."""


def can_cross(stones: list[int]) -> bool:
    is_stone = set(stones)
    seen: set[tuple[int, int]] = set()
    waiting = [(0, 0)]
    while waiting:
        here, last = waiting.pop()
        if here == stones[-1]:
            return True
        for jump in (last - 1, last, last + 1):
            state = (here + jump, jump)
            if jump > 0 and here + jump in is_stone and state not in seen:
                seen.add(state)
                waiting.append(state)
    return False


for _ in range(int(input())):
    input()
    print(can_cross([int(word) for word in input().split()]))
