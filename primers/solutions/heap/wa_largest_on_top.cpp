// Mistake: a plain priority_queue has its largest item on top.
class Solution {
public:
    int closingTime(vector<int>& durations, int tills) {
        priority_queue<int> heap;
        for (int till = 0; till < tills; ++till) {
            heap.push(0);
        }
        int closing = 0;
        for (const int duration : durations) {
            const int start = heap.top();
            heap.pop();
            const int finish = start + duration;
            closing = max(closing, finish);
            heap.push(finish);
        }
        return closing;
    }
};
