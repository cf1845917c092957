// Idea: grow the region that can be reached, always by the lowest cell beside it.
// Time O(n^2 log n), space O(n^2).
class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        const int n = ssize(grid);
        const array<pair<int, int>, 4> steps = {{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        priority_queue<tuple<int, int, int>, vector<tuple<int, int, int>>, greater<>> shore;
        vector<vector<bool>> seen(n, vector<bool>(n));
        shore.emplace(grid[0][0], 0, 0);
        seen[0][0] = true;
        int time = 0;
        while (true) {
            const auto [height, row, column] = shore.top();
            shore.pop();
            time = max(time, height);
            if (row == n - 1 && column == n - 1) {
                return time;
            }
            for (const auto& [down, right] : steps) {
                const int r = row + down;
                const int c = column + right;
                if (0 <= r && r < n && 0 <= c && c < n && !seen[r][c]) {
                    seen[r][c] = true;
                    shore.emplace(grid[r][c], r, c);
                }
            }
        }
    }
};
