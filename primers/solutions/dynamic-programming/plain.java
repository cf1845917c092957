// Idea: solve each prefix of the books once, by trying every size of its last shelf.
// Time O(n k), space O(n).
class Solution {
    public int lowestBookcase(int[] heights, int k) {
        int n = heights.length;
        // State: best[i] is the answer for the first i books.
        int[] best = new int[n + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[0] = 0; // Base case.
        for (int i = 1; i <= n; i++) { // Order: smaller states first.
            int cost = 0;
            for (int last = 1; last <= Math.min(k, i); last++) { // Every last choice.
                cost = Math.max(cost, heights[i - last]);
                best[i] = Math.min(best[i], best[i - last] + cost); // Recurrence.
            }
        }
        return best[n]; // Answer.
    }
}
