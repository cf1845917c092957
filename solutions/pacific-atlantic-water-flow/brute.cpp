// Idea: pour water on each cell in turn, and see which coasts get wet.
// Time O(m^2 n^2), space O(m n).
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        vector<vector<int>> cells;
        for (int row = 0; row < ssize(heights); ++row) {
            for (int col = 0; col < ssize(heights[row]); ++col) {
                if (reaches_both(heights, row, col)) {
                    cells.push_back({row, col});
                }
            }
        }
        return cells;
    }

private:
    static bool reaches_both(const vector<vector<int>>& heights, int first_row, int first_col) {
        vector wet(heights.size(), vector<bool>(heights[0].size()));
        wet[first_row][first_col] = true;
        vector<pair<int, int>> pending{{first_row, first_col}};
        bool pacific = false;
        bool atlantic = false;
        while (!pending.empty()) {
            const auto [row, col] = pending.back();
            pending.pop_back();
            for (const auto& [r, c] :
                 {pair(row - 1, col), pair(row + 1, col), pair(row, col - 1), pair(row, col + 1)}) {
                if (r < 0 || c < 0) {
                    pacific = true;
                } else if (r == ssize(heights) || c == ssize(heights[0])) {
                    atlantic = true;
                } else if (!wet[r][c] && heights[r][c] <= heights[row][col]) {
                    wet[r][c] = true;
                    pending.emplace_back(r, c);
                }
            }
        }
        return pacific && atlantic;
    }
};
