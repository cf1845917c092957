// Idea: keep the k closest points so far in a max-heap, whose top is the one to drop.
// Time O(n log k), space O(k).
class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<tuple<int, int, int>> heap;
        for (const vector<int>& point : points) {
            const int x = point[0];
            const int y = point[1];
            const int squared = (x * x) + (y * y);
            heap.emplace(squared, x, y);
            if (ssize(heap) > k) {
                heap.pop();
            }
        }
        vector<vector<int>> closest;
        for (; !heap.empty(); heap.pop()) {
            const auto [squared, x, y] = heap.top();
            closest.push_back({x, y});
        }
        return closest;
    }
};
