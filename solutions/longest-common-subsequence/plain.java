// Idea: for two prefixes, pair their last letters if they are equal, or else drop one of them.
// Time O(m n), space O(m n).
class Solution {
    public int longestCommonSubsequence(String text1, String text2) {
        int[][] best = new int[text1.length() + 1][text2.length() + 1];
        for (int i = 1; i <= text1.length(); i++) {
            for (int j = 1; j <= text2.length(); j++) {
                if (text1.charAt(i - 1) == text2.charAt(j - 1)) {
                    best[i][j] = best[i - 1][j - 1] + 1;
                } else {
                    best[i][j] = Math.max(best[i - 1][j], best[i][j - 1]);
                }
            }
        }
        return best[text1.length()][text2.length()];
    }
}
