// Mistake: a cell is unmarked on the way back, so it walks every route that may still be the best.
class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int best = INT_MAX;
        swim(grid, 0, 0, 0, best);
        return best;
    }

private:
    static void swim(vector<vector<int>>& grid, int row, int column, int time, int& best) {
        const int n = ssize(grid);
        if (row < 0 || row >= n || column < 0 || column >= n) {
            return;
        }
        const int height = grid[row][column];
        time = max(time, height);
        if (time >= best) {
            return;
        }
        if (row == n - 1 && column == n - 1) {
            best = time;
            return;
        }
        grid[row][column] = INT_MAX;
        swim(grid, row + 1, column, time, best);
        swim(grid, row, column + 1, time, best);
        swim(grid, row - 1, column, time, best);
        swim(grid, row, column - 1, time, best);
        grid[row][column] = height;
    }
};
