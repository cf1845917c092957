// Idea: find each piece with two indices, and append its description to one buffer.
// Time O(n), space O(n).
class Solution {
    public String describeRuns(String s) {
        StringBuilder result = new StringBuilder();
        int start = 0;
        while (start < s.length()) {
            int end = start + 1;
            // How far does the piece go?
            while (end < s.length() && s.charAt(end) == s.charAt(start)) {
                end++;
            }
            result.append(s.charAt(start)).append(end - start); // What does the piece become?
            start = end;
        }
        return result.toString();
    }
}
