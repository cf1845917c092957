// Idea: search breadth first from S, note the move into each cell, and undo those moves from T.
// Time O(rows * columns), space O(rows * columns).
class Solution {
public:
    string mazePath(vector<vector<char>>& maze) {
        const int rows = static_cast<int>(maze.size());
        const int columns = static_cast<int>(maze[0].size());
        const Cell start = find(maze, 'S');
        const Cell target = find(maze, 'T');

        vector<vector<int>> last_move(rows, vector<int>(columns, -1));
        // Any move will do here: it only marks the start as seen.
        last_move[start.first][start.second] = 0;
        queue<Cell> waiting;
        for (waiting.push(start); waiting.front() != target; waiting.pop()) {
            const auto [row, col] = waiting.front();
            for (int move = 0; move < 4; ++move) {
                const int r = row + down[move];
                const int c = col + right[move];
                if (0 <= r && r < rows && 0 <= c && c < columns && maze[r][c] != '#' &&
                    last_move[r][c] == -1) {
                    last_move[r][c] = move;
                    waiting.emplace(r, c);
                }
            }
        }

        string path;
        for (Cell cell = target; cell != start;) {
            const int move = last_move[cell.first][cell.second];
            path += "UDLR"[move];
            cell = {cell.first - down[move], cell.second - right[move]};
        }
        reverse(path.begin(), path.end());
        return path;
    }

private:
    using Cell = pair<int, int>;

    static constexpr array down{-1, 1, 0, 0};
    static constexpr array right{0, 0, -1, 1};

    static Cell find(const vector<vector<char>>& maze, char letter) {
        for (int row = 0; row < ssize(maze); ++row) {
            for (int col = 0; col < ssize(maze[row]); ++col) {
                if (maze[row][col] == letter) {
                    return {row, col};
                }
            }
        }
        return {-1, -1};
    }
};
