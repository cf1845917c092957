// Idea: grow outwards from every character and every gap; each matching pair is one palindrome.
// Time O(n^2), space O(1).
class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        for (int centre = 0; centre < s.length(); centre++) {
            for (int right : new int[] {centre, centre + 1}) {
                int left = centre;
                while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
                    count++;
                    left--;
                    right++;
                }
            }
        }
        return count;
    }
}
