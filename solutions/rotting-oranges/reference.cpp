// Idea: search breadth first from all the rotten oranges together. Each layer is one minute.
// Time O(m n), space O(m n).
class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        const int rows = ssize(grid);
        const int columns = ssize(grid[0]);
        vector<pair<int, int>> wave;
        int fresh = 0;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col) {
                if (grid[row][col] == 2) {
                    wave.emplace_back(row, col);
                } else if (grid[row][col] == 1) {
                    ++fresh;
                }
            }
        }
        int minutes = 0;
        while (!wave.empty() && fresh > 0) {
            vector<pair<int, int>> next_wave;
            for (const auto& [row, col] : wave) {
                const pair<int, int> around[] = {
                    {row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}};
                for (const auto& [r, c] : around) {
                    if (0 <= r && r < rows && 0 <= c && c < columns && grid[r][c] == 1) {
                        grid[r][c] = 2;
                        --fresh;
                        next_wave.emplace_back(r, c);
                    }
                }
            }
            wave.swap(next_wave);
            ++minutes;
        }
        return fresh == 0 ? minutes : -1;
    }
};
