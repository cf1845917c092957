// Idea: a prefix ends with a code of one digit or of two, so add up the two shorter prefixes.
// Time O(n), space O(1).
class Solution {
    public int numDecodings(String s) {
        int waysBefore = 0;
        int ways = 1;
        char previous = '0';
        for (int i = 0; i < s.length(); i++) {
            char digit = s.charAt(i);
            int nextWays = digit == '0' ? 0 : ways;
            if (previous == '1' || (previous == '2' && digit <= '6')) {
                nextWays += waysBefore;
            }
            waysBefore = ways;
            ways = nextWays;
            previous = digit;
        }
        return ways;
    }
}
