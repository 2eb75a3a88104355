// The memo uses 0 for "not computed yet", so a long run of free cells at the end takes exponential time.
class SlideOrJump {
    private final int[] board;
    private final long[] memo;

    SlideOrJump(int[] board) {
        this.board = board;
        memo = new long[board.length];
    }

    private long plain(int i) {
        if (i == board.length - 1) return board[i];
        if (i == board.length - 2) return board[i] + plain(i + 1);
        return board[i] + Math.min(plain(i + 1), plain(i + 2));
    }

    private long cached(int i) {
        if (i == board.length - 1) return board[i];
        if (i == board.length - 2) return board[i] + cached(i + 1);
        if (memo[i] == 0) memo[i] = board[i] + Math.min(cached(i + 1), cached(i + 2));
        return memo[i];
    }

    public long recSolution() {
        return plain(0);
    }

    public long dpSolution() {
        return cached(0);
    }

    public String getMoves() {
        StringBuilder moves = new StringBuilder();
        int i = 0;
        while (i < board.length - 1) {
            boolean jump = i + 2 < board.length && cached(i + 2) <= cached(i + 1);
            moves.append(jump ? 'J' : 'S');
            i += jump ? 2 : 1;
        }
        return moves.toString();
    }
}
