// Idea: sweep from left to right, and keep the points near the sweep line in a set ordered by y.
// Time O(n log n), space O(n).
class Solution {
public:
    long long closestPair(vector<vector<int>>& points) {
        ranges::sort(points);
        long long best = LLONG_MAX;
        set<pair<long long, long long>> near;
        size_t oldest = 0;
        for (const vector<int>& point : points) {
            const long long x = point[0];
            const long long y = point[1];
            const auto reach = static_cast<long long>(sqrt(static_cast<double>(best))) + 1;
            for (; points[oldest][0] < x - reach; ++oldest) {
                near.erase({points[oldest][1], points[oldest][0]});
            }
            auto other = near.lower_bound({y - reach, LLONG_MIN});
            for (; other != near.end() && other->first <= y + reach; ++other) {
                const long long dx = x - other->second;
                const long long dy = y - other->first;
                best = min(best, (dx * dx) + (dy * dy));
            }
            near.emplace(y, x);
        }
        return best;
    }
};
