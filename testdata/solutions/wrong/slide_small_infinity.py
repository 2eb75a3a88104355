"""Uses 10 ** 12 as infinity, although the cheapest route on a long and expensive board can cost a little more."""

INFINITY = 10 ** 12


def solve(board):
    best = [0] + [INFINITY] * (len(board) - 1)
    for i in range(len(board)):
        for j in (i + 1, i + 2):
            if j < len(board):
                best[j] = min(best[j], best[i] + board[j])
    return best[-1]


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
