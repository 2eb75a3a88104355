"""The visited key glues stone number and jump together without a separator, so different states can collide."""


def solve(stones):
    index = {position: i for i, position in enumerate(stones)}
    seen = set()
    stack = [(0, 0)]
    while stack:
        i, k = stack.pop()
        if i == len(stones) - 1:
            return True
        for jump in (k - 1, k, k + 1):
            if jump > 0 and stones[i] + jump in index:
                j = index[stones[i] + jump]
                key = str(j) + str(jump)
                if key not in seen:
                    seen.add(key)
                    stack.append((j, jump))
    return False


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
