// Idea: climb from each ocean's coast without going down, and keep the cells that both reach.
// Time O(m n), space O(m n).
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        const int rows = ssize(heights);
        const int columns = ssize(heights.front());
        vector pacific(rows, vector<bool>(columns));
        vector atlantic = pacific;
        for (int row = 0; row < rows; ++row) {
            climb(heights, pacific, row, 0, 0);
            climb(heights, atlantic, row, columns - 1, 0);
        }
        for (int col = 0; col < columns; ++col) {
            climb(heights, pacific, 0, col, 0);
            climb(heights, atlantic, rows - 1, col, 0);
        }
        vector<vector<int>> cells;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col) {
                if (pacific[row][col] && atlantic[row][col]) {
                    cells.push_back({row, col});
                }
            }
        }
        return cells;
    }

private:
    static void climb(const vector<vector<int>>& heights, vector<vector<bool>>& reached, int row,
                      int col, int lowest) {
        if (row < 0 || row >= ssize(heights) || col < 0 || col >= ssize(heights[row]) ||
            reached[row][col] || heights[row][col] < lowest) {
            return;
        }
        reached[row][col] = true;
        const int height = heights[row][col];
        climb(heights, reached, row - 1, col, height);
        climb(heights, reached, row + 1, col, height);
        climb(heights, reached, row, col - 1, height);
        climb(heights, reached, row, col + 1, height);
    }
};
