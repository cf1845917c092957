// Idea: the opposite corner fixes a square, so try each one and multiply the counts at the corners.
// Time O(1) for add and O(d) for count with d different places, space O(d).
class DetectSquares {
public:
    void add(const vector<int>& point) { ++copies_at[(point[0] * base) + point[1]]; }

    int count(const vector<int>& point) {
        const int x = point[0];
        const int y = point[1];
        int ways = 0;
        for (const auto& [place, copies] : copies_at) {
            const int far_x = place / base;
            const int far_y = place % base;
            if (far_x != x && abs(far_x - x) == abs(far_y - y)) {
                ways += copies * look_up(x, far_y) * look_up(far_x, y);
            }
        }
        return ways;
    }

private:
    // A place is packed into one key, in a base that is larger than any coordinate.
    static constexpr int base = 1001;

    // Unlike [], this does not insert a missing key into the map that count is going through.
    int look_up(int x, int y) const {
        const auto found = copies_at.find((x * base) + y);
        return found == copies_at.end() ? 0 : found->second;
    }

    unordered_map<int, int> copies_at;
};
