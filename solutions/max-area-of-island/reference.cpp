// Idea: sink each island with a search that returns how many cells it sank, and keep the largest.
// Time O(m n), space O(m n) for the recursion.
class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int largest = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int col = 0; col < ssize(grid[row]); ++col) {
                largest = max(largest, sink(grid, row, col));
            }
        }
        return largest;
    }

private:
    static int sink(vector<vector<int>>& grid, int row, int col) {
        if (row < 0 || row >= ssize(grid) || col < 0 || col >= ssize(grid[row]) ||
            grid[row][col] == 0) {
            return 0;
        }
        grid[row][col] = 0;
        int area = 1;
        area += sink(grid, row - 1, col);
        area += sink(grid, row + 1, col);
        area += sink(grid, row, col - 1);
        area += sink(grid, row, col + 1);
        return area;
    }
};
