// Mistake: 0 in the memo means "not solved yet", so a sum of 0 is never remembered.
class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        vector memo(grid.size(), vector<int>(grid[0].size()));
        return sum_to(grid, ssize(grid) - 1, ssize(grid[0]) - 1, memo);
    }

private:
    static int sum_to(const vector<vector<int>>& grid, int row, int column,
                      vector<vector<int>>& memo) {
        if (row < 0 || column < 0) {
            return INT_MAX;
        }
        if (row == 0 && column == 0) {
            return grid[0][0];
        }
        if (memo[row][column] == 0) {
            const int above = sum_to(grid, row - 1, column, memo);
            const int left = sum_to(grid, row, column - 1, memo);
            memo[row][column] = grid[row][column] + min(above, left);
        }
        return memo[row][column];
    }
};
