// Idea: unmatched brackets cut the string into balanced pieces, so keep their indices on a stack.
// Time O(n), space O(n).
class Solution {
    public int longestValidParentheses(String s) {
        Deque<Integer> unmatched = new ArrayDeque<>();
        // The -1 is a cut just before the string, and is never popped.
        unmatched.push(-1);
        int best = 0;
        for (int end = 0; end < s.length(); end++) {
            int top = unmatched.peek();
            if (s.charAt(end) == ')' && top >= 0 && s.charAt(top) == '(') {
                unmatched.pop();
                best = Math.max(best, end - unmatched.peek());
            } else {
                unmatched.push(end);
            }
        }
        return best;
    }
}
