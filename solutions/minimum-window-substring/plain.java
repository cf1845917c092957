// Idea: move the end on until the window covers t, then move the start on until it no longer does.
// Time O(m + n), space O(1) for a fixed alphabet.
class Solution {
    public String minWindow(String s, String t) {
        int[] needed = new int[128]; // Negative for a letter that the window has to spare.
        for (int i = 0; i < t.length(); i++) {
            needed[t.charAt(i)]++;
        }
        int missing = t.length();
        int bestStart = 0;
        int bestLength = 0;
        int start = 0;
        for (int end = 0; end < s.length(); end++) {
            char entering = s.charAt(end);
            needed[entering]--;
            if (needed[entering] >= 0) {
                missing--;
            }
            while (missing == 0) {
                if (bestLength == 0 || end - start + 1 < bestLength) {
                    bestStart = start;
                    bestLength = end - start + 1;
                }
                char leaving = s.charAt(start);
                needed[leaving]++;
                if (needed[leaving] > 0) {
                    missing++;
                }
                start++;
            }
        }
        return s.substring(bestStart, bestStart + bestLength);
    }
}
