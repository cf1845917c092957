// Idea: nothing below a value can change, so store the minimum at each height of the stack.
// Time O(1) for each call, space O(n).
class MinStack {
    private final Deque<Integer> values = new ArrayDeque<>();
    private final Deque<Integer> minima = new ArrayDeque<>();

    public void push(int val) {
        int smallest = minima.isEmpty() ? val : Math.min(val, minima.peek());
        values.push(val);
        minima.push(smallest);
    }

    public void pop() {
        values.pop();
        minima.pop();
    }

    public int top() {
        return values.peek();
    }

    public int getMin() {
        return minima.peek();
    }
}
