// Idea: nothing below a value can change, so store the minimum at each height of the stack.
// Time O(1) for each call, space O(n).
class MinStack {
public:
    void push(int val) {
        const int smallest = minima.empty() ? val : min(val, minima.top());
        values.push(val);
        minima.push(smallest);
    }

    void pop() {
        values.pop();
        minima.pop();
    }

    int top() { return values.top(); }

    int getMin() { return minima.top(); }

private:
    stack<int> values;
    stack<int> minima;
};
