// Idea: for two prefixes, keep equal last letters, or else delete, insert or replace at the end.
// Time O(m n), space O(m n).
class Solution {
    public int minDistance(String word1, String word2) {
        int m = word1.length();
        int n = word2.length();
        int[][] cost = new int[m + 1][n + 1];
        for (int i = 0; i <= m; i++) {
            cost[i][0] = i;
        }
        for (int j = 0; j <= n; j++) {
            cost[0][j] = j;
        }
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (word1.charAt(i - 1) == word2.charAt(j - 1)) {
                    cost[i][j] = cost[i - 1][j - 1];
                } else {
                    int deleteOrInsert = Math.min(cost[i - 1][j], cost[i][j - 1]);
                    cost[i][j] = 1 + Math.min(deleteOrInsert, cost[i - 1][j - 1]);
                }
            }
        }
        return cost[m][n];
    }
}
