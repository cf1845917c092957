// Idea: an operator uses the two latest values that are still unused, so keep those on a stack.
// Time O(n), space O(n).
class Solution {
    private static final Set<String> OPERATORS = Set.of("+", "-", "*", "/");

    public int evalRPN(String[] tokens) {
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            if (OPERATORS.contains(token)) {
                int right = values.pop();
                int left = values.pop();
                values.push(calculate(left, token, right));
            } else {
                values.push(Integer.parseInt(token));
            }
        }
        return values.peek();
    }

    private int calculate(int left, String symbol, int right) {
        return switch (symbol) {
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            default -> left / right;
        };
    }
}
