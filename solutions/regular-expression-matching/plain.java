// Idea: for two prefixes, a final starred item takes nothing, or takes the last letter and stays.
// Time O(m n), space O(m n).
class Solution {
    public boolean isMatch(String s, String p) {
        boolean[][] matches = new boolean[s.length() + 1][p.length() + 1];
        matches[0][0] = true;
        for (int i = 0; i <= s.length(); i++) {
            for (int j = 1; j <= p.length(); j++) {
                if (p.charAt(j - 1) == '*') {
                    boolean noCopies = matches[i][j - 2];
                    boolean oneMore = fits(s, i, p.charAt(j - 2)) && matches[i - 1][j];
                    matches[i][j] = noCopies || oneMore;
                } else {
                    matches[i][j] = fits(s, i, p.charAt(j - 1)) && matches[i - 1][j - 1];
                }
            }
        }
        return matches[s.length()][p.length()];
    }

    private boolean fits(String s, int i, char symbol) {
        return i > 0 && (symbol == '.' || symbol == s.charAt(i - 1));
    }
}
