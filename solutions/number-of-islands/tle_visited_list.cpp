// Mistake: the visited cells are kept in a list, which is searched at every step.
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < ssize(grid); ++row) {
            for (int col = 0; col < ssize(grid[row]); ++col) {
                islands += visit(grid, row, col);
            }
        }
        return islands;
    }

private:
    list<pair<int, int>> visited;

    bool visit(const vector<vector<char>>& grid, int row, int col) {
        if (row < 0 || row >= ssize(grid) || col < 0 || col >= ssize(grid[row]) ||
            grid[row][col] == '0' || ranges::find(visited, pair(row, col)) != visited.end()) {
            return false;
        }
        visited.emplace_back(row, col);
        visit(grid, row - 1, col);
        visit(grid, row + 1, col);
        visit(grid, row, col - 1);
        visit(grid, row, col + 1);
        return true;
    }
};
