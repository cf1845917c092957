// Idea: keep the times at which the tills become free in a min-heap, and always use the earliest.
// Time O((n + k) log k) for n customers and k tills, space O(k).
class Solution {
public:
    int closingTime(vector<int>& durations, int tills) {
        priority_queue<int, vector<int>, greater<>> heap;
        for (int till = 0; till < tills; ++till) {
            heap.push(0);  // What are the first candidates?
        }
        int closing = 0;
        for (const int duration : durations) {
            const int start = heap.top();  // Take the best candidate.
            heap.pop();
            const int finish = start + duration;  // Use it.
            closing = max(closing, finish);
            heap.push(finish);  // Which new candidates does that give?
        }
        return closing;
    }
};
