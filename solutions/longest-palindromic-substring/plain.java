// Idea: every palindrome grows from a centre, which is a character or the gap after one.
// Time O(n^2), space O(1) besides the result.
class Solution {
    public String longestPalindrome(String s) {
        int bestStart = 0;
        int bestLength = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            for (int right : new int[] {centre, centre + 1}) {
                int left = centre;
                while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
                    left--;
                    right++;
                }
                int length = right - left - 1;
                if (length > bestLength) {
                    bestStart = left + 1;
                    bestLength = length;
                }
            }
        }
        return s.substring(bestStart, bestStart + bestLength);
    }
}
