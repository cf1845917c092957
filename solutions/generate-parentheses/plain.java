// Idea: write from the left, and only ever a parenthesis after which the string can still balance.
// Time O(4^n / sqrt(n)), space O(n) besides the answer.
class Solution {
    private final List<String> balanced = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    public List<String> generateParenthesis(int n) {
        extend(0, 0, n);
        return balanced;
    }

    private void extend(int opened, int closed, int n) {
        if (closed == n) {
            balanced.add(text.toString());
            return;
        }
        if (opened < n) {
            text.append('(');
            extend(opened + 1, closed, n);
            text.setLength(text.length() - 1);
        }
        if (closed < opened) {
            text.append(')');
            extend(opened, closed + 1, n);
            text.setLength(text.length() - 1);
        }
    }
}
