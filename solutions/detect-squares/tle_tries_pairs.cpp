// Mistake: every count tries all pairs of points, and its loops copy each point.
class DetectSquares {
public:
    void add(const vector<int>& point) {
        points.push_back(point);
        ++copies_at[{point[0], point[1]}];
    }

    int count(const vector<int>& point) {
        int ways = 0;
        for (const vector<int> above : points) {
            for (const vector<int> beside : points) {
                const int side = abs(above[1] - point[1]);
                if (above[0] == point[0] && beside[1] == point[1] && side > 0 &&
                    side == abs(beside[0] - point[0])) {
                    ways += copies_at[{beside[0], above[1]}];
                }
            }
        }
        return ways;
    }

private:
    vector<vector<int>> points;
    map<pair<int, int>, int> copies_at;
};
