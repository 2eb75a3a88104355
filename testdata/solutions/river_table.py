"""A right solution of Cross the River that tries every pair of stones. It prints its operation counts as errors."""

import sys

for _ in range(int(input())):
    n = int(input())
    stones = [int(word) for word in input().split()]
    can_jump = [{1}] + [set() for _ in range(n - 1)]
    for i in range(n):
        for j in range(i):
            jump = stones[i] - stones[j]
            if jump in can_jump[j]:
                can_jump[i] |= {jump - 1, jump, jump + 1}
    print("operations:", n * (n - 1) // 2, file=sys.stderr)
    print("YES " if can_jump[-1] else "no", end="\r\n")
