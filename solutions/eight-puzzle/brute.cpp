// Idea: try every string of 0 moves, then of 1, and so on, except those that undo their last move.
// Time O(3^d) for an answer of d moves, space O(d).
class Solution {
public:
    string solvePuzzle(vector<vector<int>>& board) {
        int blank = 0;
        while (board[blank / 3][blank % 3] != 0) {
            ++blank;
        }
        string path;
        int length = 0;
        while (!finish(board, blank / 3, blank % 3, length, path)) {
            ++length;
        }
        return path;
    }

private:
    static bool finish(vector<vector<int>>& board, int row, int col, int left, string& path) {
        static const vector<vector<int>> goal{{1, 2, 3}, {4, 5, 6}, {7, 8, 0}};
        if (left == 0) {
            return board == goal;
        }
        for (const auto& [letter, opposite, r, c] :
             {tuple('R', 'L', row, col + 1), tuple('L', 'R', row, col - 1),
              tuple('D', 'U', row + 1, col), tuple('U', 'D', row - 1, col)}) {
            if (min(r, c) < 0 || max(r, c) > 2 || path.ends_with(opposite)) {
                continue;
            }
            swap(board[row][col], board[r][c]);
            path += letter;
            const bool is_solved = finish(board, r, c, left - 1, path);
            swap(board[row][col], board[r][c]);
            if (is_solved) {
                return true;
            }
            path.pop_back();
        }
        return false;
    }
};
