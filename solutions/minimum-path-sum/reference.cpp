// Idea: a cell's smallest sum is its number plus the smaller of the sums above and on the left.
// Time O(m n) for m rows and n columns, space O(n).
class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        // This starts as a row above the grid, from which only the first cell can be entered.
        vector<int> best(grid[0].size(), INT_MAX);
        best[0] = 0;
        for (const vector<int>& row : grid) {
            best[0] += row[0];
            for (int column = 1; column < ssize(row); ++column) {
                best[column] = row[column] + min(best[column], best[column - 1]);
            }
        }
        return best.back();
    }
};
