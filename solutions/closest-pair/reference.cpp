// Idea: solve both halves by x, then scan the narrow strip between them in order of y.
// Time O(n log n), space O(n).
class Solution {
public:
    long long closestPair(vector<vector<int>>& points) {
        vector<Point> sorted;
        sorted.reserve(points.size());
        for (const vector<int>& point : points) {
            sorted.push_back({point[0], point[1]});
        }
        ranges::sort(sorted, {}, &Point::x);
        return closest(sorted, 0, static_cast<int>(sorted.size()));
    }

private:
    struct Point {
        long long x;
        long long y;
    };

    static long long square(long long value) { return value * value; }

    // Takes points[low..high) in order of x, and leaves them in order of y.
    static long long closest(vector<Point>& points, int low, int high) {
        if (high - low < 2) {
            return LLONG_MAX;
        }
        const int middle = (low + high) / 2;
        const long long line = points[middle].x;
        long long best = min(closest(points, low, middle), closest(points, middle, high));
        const auto first = points.begin();
        ranges::inplace_merge(first + low, first + middle, first + high, {}, &Point::y);

        vector<Point> strip;
        for (int i = low; i < high; ++i) {
            const auto [x, y] = points[i];
            if (square(x - line) >= best) {
                continue;
            }
            for (int j = static_cast<int>(strip.size()) - 1; j >= 0; --j) {
                const Point& below = strip[j];
                if (square(y - below.y) >= best) {
                    break;
                }
                best = min(best, square(x - below.x) + square(y - below.y));
            }
            strip.push_back(points[i]);
        }
        return best;
    }
};
