// Mistake: only the gap in x ends the inner loop, so on a vertical line every pair is tried.
class Solution {
public:
    long long closestPair(vector<vector<int>>& points) {
        ranges::sort(points);
        const int n = static_cast<int>(points.size());
        long long best = LLONG_MAX;
        for (int i = 0; i < n; ++i) {
            for (int j = i + 1; j < n; ++j) {
                const long long dx = points[j][0] - points[i][0];
                const long long dy = points[j][1] - points[i][1];
                if (dx * dx >= best) {
                    break;
                }
                best = min(best, dx * dx + dy * dy);
            }
        }
        return best;
    }
};
