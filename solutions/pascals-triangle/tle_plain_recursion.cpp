// Mistake: each number is worked out by recursion with nothing remembered, which is O(2^n).
class Solution {
public:
    vector<vector<int>> generate(int numRows) {
        const function<int(int, int)> entry = [&](int r, int c) {
            return c == 0 || c == r ? 1 : entry(r - 1, c - 1) + entry(r - 1, c);
        };
        vector<vector<int>> rows(numRows);
        for (int r = 0; r < numRows; ++r) {
            for (int c = 0; c <= r; ++c) {
                rows[r].push_back(entry(r, c));
            }
        }
        return rows;
    }
};
