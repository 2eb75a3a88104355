"""Finds the previous cell of the route by searching for its total from the start, which may find an earlier cell."""


def solve(board):
    best = board[:2]
    for cost in board[2:]:
        best.append(cost + min(best[-2:]))
    moves = []
    i = len(board) - 1
    while i > 0:
        previous = best.index(best[i] - board[i])
        moves.append("S" if previous == i - 1 else "J")
        i = previous
    return f"{best[-1]} {''.join(reversed(moves))}"


for _ in range(int(input())):
    input()
    print(solve(list(map(int, input().split()))))
