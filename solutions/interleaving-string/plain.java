// Idea: two prefixes make a prefix of s3 if one of them gives its last letter and the rest works.
// Time O(m n), space O(m n).
class Solution {
    public boolean isInterleave(String s1, String s2, String s3) {
        if (s1.length() + s2.length() != s3.length()) {
            return false;
        }
        boolean[][] can = new boolean[s1.length() + 1][s2.length() + 1];
        for (int i = 0; i <= s1.length(); i++) {
            for (int j = 0; j <= s2.length(); j++) {
                boolean fromS1 = i > 0 && can[i - 1][j] && s1.charAt(i - 1) == s3.charAt(i + j - 1);
                boolean fromS2 = j > 0 && can[i][j - 1] && s2.charAt(j - 1) == s3.charAt(i + j - 1);
                can[i][j] = i + j == 0 || fromS1 || fromS2;
            }
        }
        return can[s1.length()][s2.length()];
    }
}
