"""Keeps only the shortest and longest jump onto each stone and assumes that every length in between works too."""


def solve(stones):
    spans = {0: (0, 0)}
    for i, here in enumerate(stones):
        if i not in spans:
            continue
        low, high = spans[i]
        for j in range(i + 1, len(stones)):
            jump = stones[j] - here
            if jump > high + 1:
                break
            if jump >= low - 1:
                a, b = spans.get(j, (jump, jump))
                spans[j] = (min(a, jump), max(b, jump))
    return len(stones) - 1 in spans


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
