// Idea: slide a window with no repeat; its start jumps past the new character's last occurrence.
// Time O(n), space O(1) for a fixed alphabet.
class Solution {
    public int lengthOfLongestSubstring(String s) {
        int[] afterLast = new int[128];
        int start = 0;
        int longest = 0;
        for (int end = 0; end < s.length(); end++) {
            char character = s.charAt(end);
            start = Math.max(start, afterLast[character]);
            afterLast[character] = end + 1;
            longest = Math.max(longest, end - start + 1);
        }
        return longest;
    }
}
