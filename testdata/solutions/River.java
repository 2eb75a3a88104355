import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/** A right solution of Cross the River, with a set of jumps for each stone. */
public class River {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; cases--) {
            int[] stones = new int[input.nextInt()];
            Map<Integer, Set<Integer>> jumpsTo = new HashMap<>();
            for (int i = 0; i < stones.length; i++) {
                stones[i] = input.nextInt();
                jumpsTo.put(stones[i], new HashSet<>());
            }
            jumpsTo.get(0).add(0);
            for (int stone : stones) {
                for (int last : jumpsTo.get(stone)) {
                    for (int jump = Math.max(last - 1, 1); jump <= last + 1; jump++) {
                        if (jumpsTo.containsKey(stone + jump)) {
                            jumpsTo.get(stone + jump).add(jump);
                        }
                    }
                }
            }
            System.out.println(!jumpsTo.get(stones[stones.length - 1]).isEmpty());
        }
    }
}
