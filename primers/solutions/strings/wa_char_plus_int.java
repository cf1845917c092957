// Mistake: a char plus an int is a number, and not the two written side by side.
class Solution {
    public String describeRuns(String s) {
        StringBuilder result = new StringBuilder();
        int start = 0;
        while (start < s.length()) {
            int end = start + 1;
            while (end < s.length() && s.charAt(end) == s.charAt(start)) {
                end++;
            }
            result.append(s.charAt(start) + (end - start));
            start = end;
        }
        return result.toString();
    }
}
