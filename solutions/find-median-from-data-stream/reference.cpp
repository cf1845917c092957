// Idea: a max-heap of the lower half and a min-heap of the upper half have the middle on top.
// Time O(log n) to add and O(1) to ask, space O(n).
class MedianFinder {
public:
    void addNum(int num) {
        // Passing through the lower half keeps the halves in order, whatever num is.
        lower.push(num);
        upper.push(lower.top());
        lower.pop();
        if (upper.size() > lower.size()) {
            lower.push(upper.top());
            upper.pop();
        }
    }

    double findMedian() {
        return lower.size() > upper.size() ? lower.top() : (lower.top() + upper.top()) / 2.0;
    }

private:
    priority_queue<int> lower;
    priority_queue<int, vector<int>, greater<>> upper;
};
