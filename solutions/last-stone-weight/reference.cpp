// Idea: play the rounds, with the stones in a max-heap so that the heaviest is always on top.
// Time O(n log n), space O(n).
class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heap(stones.begin(), stones.end());
        while (heap.size() > 1) {
            const int heaviest = heap.top();
            heap.pop();
            const int second = heap.top();
            heap.pop();
            if (heaviest > second) {
                heap.push(heaviest - second);
            }
        }
        return heap.empty() ? 0 : heap.top();
    }
};
