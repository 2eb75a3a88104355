"""Looks at only the next k stones after a jump of k, although a jump of k + 1 can land one stone further."""


def solve(stones):
    if stones[1] != 1:
        return False
    jumps = [set() for _ in stones]
    jumps[1].add(1)
    index = {position: i for i, position in enumerate(stones)}
    for i in range(1, len(stones)):
        for k in jumps[i]:
            for jump in (k - 1, k, k + 1):
                j = index.get(stones[i] + jump, -1)
                if i < j <= i + k:
                    jumps[j].add(jump)
    return bool(jumps[-1])


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
