// Idea: solve each total in turn, from the smallest, by trying every square as the last term.
// Time O(n sqrt n), space O(n).
class Solution {
    public int numSquares(int n) {
        // A sum of ones always works, so each entry starts at its own index.
        int[] fewest = new int[n + 1];
        Arrays.setAll(fewest, total -> total);
        for (int total = 1; total <= n; total++) {
            for (int root = 1; root * root <= total; root++) {
                fewest[total] = Math.min(fewest[total], fewest[total - root * root] + 1);
            }
        }
        return fewest[n];
    }
}
