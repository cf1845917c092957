// Idea: a window needs its length minus its highest letter count in changes. Only a higher count
// than ever can lengthen the answer, so the window grows or slides, and never shrinks.
// Time O(n), space O(1).
class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int highest = 0;
        int start = 0;
        for (int end = 0; end < s.length(); end++) {
            counts[s.charAt(end) - 'A']++;
            highest = Math.max(highest, counts[s.charAt(end) - 'A']);
            if (end - start + 1 - highest > k) {
                counts[s.charAt(start) - 'A']--;
                start++;
            }
        }
        return s.length() - start;
    }
}
