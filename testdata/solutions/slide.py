"""A right solution of Slide or Jump, by dynamic programming. It slides where that is as cheap as a jump."""


def solve(board: list[int]) -> tuple[int, str]:
    n = len(board)
    total = [0] * n
    moves = [""] * n
    for i in range(1, n):
        by_slide = total[i - 1] + board[i]
        by_jump = total[i - 2] + board[i]
        if i > 1 and by_jump < by_slide:
            total[i], moves[i] = by_jump, moves[i - 2] + "J"
        else:
            total[i], moves[i] = by_slide, moves[i - 1] + "S"
    return total[-1], moves[-1]


for _ in range(int(input())):
    input()
    print(*solve([int(word) for word in input().split()]))
