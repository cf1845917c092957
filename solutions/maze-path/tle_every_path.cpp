// Mistake: it backtracks over every path and keeps the shortest, but there are exponentially many.
class Solution {
public:
    string mazePath(vector<vector<char>>& maze) {
        best.clear();
        for (int row = 0; row < ssize(maze); ++row) {
            for (int col = 0; col < ssize(maze[0]); ++col) {
                if (maze[row][col] == 'S') {
                    walk(maze, row, col);
                }
            }
        }
        return best;
    }

private:
    string path;
    string best;

    void walk(vector<vector<char>>& maze, int row, int col) {
        if (row < 0 || row >= ssize(maze) || col < 0 || col >= ssize(maze[0]) ||
            maze[row][col] == '#' || (!best.empty() && path.size() >= best.size())) {
            return;
        }
        if (maze[row][col] == 'T') {
            best = path;
            return;
        }
        const int down[] = {-1, 1, 0, 0};
        const int right[] = {0, 0, -1, 1};
        maze[row][col] = '#';
        for (int move = 0; move < 4; ++move) {
            path += "UDLR"[move];
            walk(maze, row + down[move], col + right[move]);
            path.pop_back();
        }
        maze[row][col] = '.';
    }
};
