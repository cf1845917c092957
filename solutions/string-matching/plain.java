// Idea: the KMP algorithm. border[i] is the length of the longest proper prefix of pattern[0..i]
// that is also its suffix. When a match cannot go on, keep only that part of it, and read on.
// Time O(n + m) for a text of n letters and a pattern of m, space O(m) besides the answer.
class Solution {
    public List<Integer> findAll(String text, String pattern) {
        int m = pattern.length();
        int[] border = new int[m];
        int matched = 0;
        for (int i = 1; i < m; i++) {
            while (matched > 0 && pattern.charAt(i) != pattern.charAt(matched)) {
                matched = border[matched - 1];
            }
            if (pattern.charAt(i) == pattern.charAt(matched)) {
                matched++;
            }
            border[i] = matched;
        }
        List<Integer> starts = new ArrayList<>();
        matched = 0;
        for (int i = 0; i < text.length(); i++) {
            while (matched > 0 && text.charAt(i) != pattern.charAt(matched)) {
                matched = border[matched - 1];
            }
            if (text.charAt(i) == pattern.charAt(matched)) {
                matched++;
            }
            if (matched == m) {
                starts.add(i - m + 1);
                matched = border[m - 1];
            }
        }
        return starts;
    }
}
