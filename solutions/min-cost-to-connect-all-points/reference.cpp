// Idea: Prim's algorithm. Each point outside the tree remembers its cheapest link to the tree.
// Time O(n^2), space O(n).
class Solution {
public:
    int minCostConnectPoints(vector<vector<int>>& points) {
        vector<int> outside(points.size());
        iota(outside.begin(), outside.end(), 0);
        vector<int> cheapest(points.size(), INT_MAX);
        cheapest[0] = 0;
        int total = 0;
        while (!outside.empty()) {
            const int nearest =
                ranges::min(outside, {}, [&](int point) { return cheapest[point]; });
            erase(outside, nearest);
            total += cheapest[nearest];
            const int x = points[nearest][0];
            const int y = points[nearest][1];
            for (const int point : outside) {
                const int cost = abs(points[point][0] - x) + abs(points[point][1] - y);
                cheapest[point] = min(cheapest[point], cost);
            }
        }
        return total;
    }
};
