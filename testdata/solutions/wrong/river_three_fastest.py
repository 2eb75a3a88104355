"""Keeps only the three longest jumps onto each stone, believing that a stone can be reached in at most three ways."""


def solve(stones):
    jumps = {position: set() for position in stones}
    jumps[0].add(0)
    for here in stones:
        for k in sorted(jumps[here])[-3:]:
            for jump in (k - 1, k, k + 1):
                if jump > 0 and here + jump in jumps:
                    jumps[here + jump].add(jump)
    return bool(jumps[stones[-1]])


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
