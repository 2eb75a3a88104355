/** A right solution of Slide or Jump. It prints its operation counts, as the assignment demands. */
public class SlideOrJump {
    private final int[] board;
    private long[] total;
    private long calls;

    public SlideOrJump(int[] board) {
        this.board = board;
    }

    public long recSolution() {
        long cost = from(0);
        System.out.println("recursive calls: " + calls);
        return cost;
    }

    private long from(int cell) {
        calls++;
        int last = board.length - 1;
        if (cell == last) {
            return board[cell];
        }
        if (cell == last - 1) {
            return board[cell] + from(last);
        }
        return board[cell] + Math.min(from(cell + 1), from(cell + 2));
    }

    public long dpSolution() {
        int n = board.length;
        total = new long[n];
        total[n - 1] = board[n - 1];
        total[n - 2] = board[n - 2] + total[n - 1];
        for (int i = n - 3; i >= 0; i--) {
            total[i] = board[i] + Math.min(total[i + 1], total[i + 2]);
        }
        System.out.println("iterations: " + (n - 2));
        return total[0];
    }

    public String getMoves() {
        StringBuilder moves = new StringBuilder();
        int cell = 0;
        while (cell < board.length - 1) {
            boolean jumps = cell + 2 < board.length && total[cell + 2] <= total[cell + 1];
            moves.append(jumps ? 'J' : 'S');
            cell += jumps ? 2 : 1;
        }
        return moves.toString();
    }
}
