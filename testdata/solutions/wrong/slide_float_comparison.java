// The moves are chosen by comparing totals as floats, so large totals that differ only slightly look equal.
class SlideOrJump {
    private final int[] board;
    private final long[] best;

    SlideOrJump(int[] board) {
        this.board = board;
        best = new long[board.length];
    }

    private long plain(int i) {
        return i < 2 ? board[i] : board[i] + Math.min(plain(i - 1), plain(i - 2));
    }

    public long recSolution() {
        return plain(board.length - 1);
    }

    public long dpSolution() {
        for (int i = 0; i < board.length; i++) {
            best[i] = i < 2 ? board[i] : board[i] + Math.min(best[i - 1], best[i - 2]);
        }
        return best[board.length - 1];
    }

    public String getMoves() {
        StringBuilder moves = new StringBuilder();
        int i = board.length - 1;
        while (i > 0) {
            float slide = best[i - 1];
            float jump = i >= 2 ? best[i - 2] : Float.POSITIVE_INFINITY;
            moves.append(jump <= slide ? 'J' : 'S');
            i -= jump <= slide ? 2 : 1;
        }
        return moves.reverse().toString();
    }
}
