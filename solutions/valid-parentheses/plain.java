// Idea: brackets close in the reverse order of opening, so stack the closing ones that are awaited.
// Time O(n), space O(n).
class Solution {
    public boolean isValid(String s) {
        Deque<Character> awaited = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(') {
                awaited.push(')');
            } else if (bracket == '[') {
                awaited.push(']');
            } else if (bracket == '{') {
                awaited.push('}');
            } else if (!awaited.isEmpty() && awaited.peek() == bracket) {
                awaited.pop();
            } else {
                return false;
            }
        }
        return awaited.isEmpty();
    }
}
