// Idea: on meeting land, count an island and sink all of it, so that it is not met again.
// Time O(m n), space O(m n) for the recursion.
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int col = 0; col < ssize(grid[row]); ++col) {
                if (grid[row][col] == '1') {
                    ++islands;
                    sink(grid, row, col);
                }
            }
        }
        return islands;
    }

private:
    static void sink(vector<vector<char>>& grid, int row, int col) {
        if (row < 0 || row >= ssize(grid) || col < 0 || col >= ssize(grid[row]) ||
            grid[row][col] == '0') {
            return;
        }
        grid[row][col] = '0';
        sink(grid, row - 1, col);
        sink(grid, row + 1, col);
        sink(grid, row, col - 1);
        sink(grid, row, col + 1);
    }
};
