// Idea: each letter of s extends the ways to find every prefix of t that needs this letter next.
// Time O(m n), space O(n).
class Solution {
    public int numDistinct(String s, String t) {
        // A count may overflow and wrap around, but such a count never goes into the answer.
        int[] ways = new int[t.length() + 1];
        ways[0] = 1;
        for (char letter : s.toCharArray()) {
            for (int j = t.length(); j > 0; j--) {
                if (t.charAt(j - 1) == letter) {
                    ways[j] += ways[j - 1];
                }
            }
        }
        return ways[t.length()];
    }
}
