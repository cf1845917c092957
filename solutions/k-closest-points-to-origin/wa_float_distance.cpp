// Mistake: the distance is a 32-bit float, in which close distances become equal.
class Solution {
public:
    vector<vector<int>> kClosest(vector<vector<int>>& points, int k) {
        priority_queue<pair<float, int>> heap;
        for (int i = 0; i < ssize(points); ++i) {
            const float distance = hypot(points[i][0], points[i][1]);
            heap.emplace(distance, i);
            if (ssize(heap) > k) {
                heap.pop();
            }
        }
        vector<vector<int>> closest;
        for (; !heap.empty(); heap.pop()) {
            closest.push_back(points[heap.top().second]);
        }
        return closest;
    }
};
