// Idea: the possible numbers of open brackets form a range, so keep only its two ends.
// Time O(n), space O(1).
class Solution {
    public boolean checkValidString(String s) {
        int low = 0;
        int high = 0;
        for (int i = 0; i < s.length(); i++) {
            char c = s.charAt(i);
            low += c == '(' ? 1 : -1;
            high += c == ')' ? -1 : 1;
            if (high < 0) {
                return false;
            }
            // Choices that close more brackets than are open are dropped.
            low = Math.max(low, 0);
        }
        return low == 0;
    }
}
