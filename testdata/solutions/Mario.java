import java.util.Scanner;

/** A right solution of Super Mario Run, by recursion. Rows are counted from the top. */
public class Mario {
    private static String[] rows;
    private static boolean[][] seen;

    private static char tile(int x, int row) {
        return row < 0 || row >= rows.length || x >= rows[0].length() ? '?' : rows[row].charAt(x);
    }

    private static boolean empty(int x, int row) {
        return ".SG".indexOf(tile(x, row)) >= 0;
    }

    private static boolean reaches(int x, int row) {
        if (!empty(x, row) || tile(x, row + 1) != '#' || seen[x][row]) {
            return false;
        }
        seen[x][row] = true;
        int low = row;
        while (empty(x + 1, low) && empty(x + 1, low + 1)) {
            low++;
        }
        return tile(x, row) == 'G' || reaches(x + 1, low) || empty(x, row - 1) && empty(x, row - 2) && reaches(x + 1, row - 2);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int width = input.nextInt();
            rows = new String[input.nextInt()];
            seen = new boolean[width][rows.length];
            int start = 0;
            for (int row = 0; row < rows.length; row++) {
                rows[row] = input.next();
                start = rows[row].charAt(0) == 'S' ? row : start;
            }
            System.out.println(reaches(0, start) ? "Path found" : "No path");
        }
    }
}
