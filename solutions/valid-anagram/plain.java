// Idea: two strings are anagrams exactly when each letter occurs equally often in both.
// Time O(n), space O(1).
class Solution {
    public boolean isAnagram(String s, String t) {
        return Arrays.equals(letterCounts(s), letterCounts(t));
    }

    private static int[] letterCounts(String text) {
        int[] counts = new int[26];
        for (int i = 0; i < text.length(); i++) {
            counts[text.charAt(i) - 'a']++;
        }
        return counts;
    }
}
