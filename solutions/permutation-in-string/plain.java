// Idea: slide a window as long as s1 along s2, and compare its letter counts with those of s1.
// Time O(m + n), space O(1) for a fixed alphabet.
class Solution {
    public boolean checkInclusion(String s1, String s2) {
        int[] wanted = new int[26];
        int[] window = new int[26];
        for (char letter : s1.toCharArray()) {
            wanted[letter - 'a']++;
        }
        int length = s1.length();
        for (int end = 0; end < s2.length(); end++) {
            window[s2.charAt(end) - 'a']++;
            if (end >= length) {
                window[s2.charAt(end - length) - 'a']--;
            }
            if (Arrays.equals(window, wanted)) {
                return true;
            }
        }
        return false;
    }
}
