import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Reads boards, and calls the methods of the class that its argument names.
 * It prints a line for each call, which is "returned VALUE", or else says what was thrown.
 * If the class lacks a constructor or a method, it prints which, and exits with code 1.
 *
 * It is written for Java 8, and uses reflection so that it is compiled only once for a whole class of students.
 */
final class JumpgraphHarness {
    private static final int MOST_CELLS_FOR_RECURSION = 25;

    /** Students are told to print their operation counts, so all that they print is dropped. */
    private static final class Silence extends OutputStream {
        @Override public void write(int oneByte) {}
        @Override public void write(byte[] bytes, int first, int count) {}
    }

    private static final PrintStream results = System.out;

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        int[][] boards = readBoards();
        System.setOut(new PrintStream(new Silence()));
        System.setErr(System.out);
        Class<?> type = Class.forName(args[0], false, JumpgraphHarness.class.getClassLoader());
        Constructor<?> constructor = constructorOf(type);
        Method[] methods = {methodOf(type, "recSolution"), methodOf(type, "dpSolution"), methodOf(type, "getMoves")};
        for (int[] board : boards) {
            int first = board.length > MOST_CELLS_FOR_RECURSION ? 1 : 0;
            Object game = null;
            for (int i = first; i < methods.length; i++) {
                try {
                    if (game == null) {
                        game = constructor.newInstance((Object) board.clone());
                    }
                    report("returned " + methods[i].invoke(game));
                } catch (InvocationTargetException | LinkageError thrown) {
                    Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
                    report((game == null ? "was not called, because the constructor threw " : "threw ") + describe(cause));
                }
            }
        }
        // A thread that the class has started must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private static int[][] readBoards() throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        int[][] boards = new int[Integer.parseInt(input.readLine())][];
        for (int t = 0; t < boards.length; t++) {
            boards[t] = new int[Integer.parseInt(input.readLine())];
            String[] costs = input.readLine().split(" ");
            for (int i = 0; i < costs.length; i++) {
                boards[t][i] = Integer.parseInt(costs[i]);
            }
        }
        return boards;
    }

    private static Constructor<?> constructorOf(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(int[].class);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException missing) {
            return lacks("constructor " + type.getSimpleName() + "(int[] board)");
        }
    }

    private static Method methodOf(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() == 0 && method.getReturnType() != void.class) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return lacks("method " + (name.equals("getMoves") ? "String " : "long ") + name + "()");
    }

    private static <T> T lacks(String member) {
        report("The class has no " + member + ".");
        System.exit(1);
        return null;
    }

    /** Adds the first place that is in the student's own code. */
    private static String describe(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*|JumpgraphHarness")) {
                return thrown + ", in line " + frame.getLineNumber() + " of " + frame.getFileName();
            }
        }
        return thrown.toString();
    }

    private static void report(String line) {
        results.print(line.replace('\n', ' ').replace('\r', ' ') + "\n");
        results.flush();
    }
}
