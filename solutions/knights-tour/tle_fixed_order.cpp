// Mistake: the moves are tried in a fixed order, so a square that is cut off is noticed too late.
class Solution {
public:
    vector<vector<int>> knightsTour(int n, int row, int col) {
        board.assign(n, vector<int>(n, 0));
        visit(row, col, 1);
        return board;
    }

private:
    using Square = pair<int, int>;

    static constexpr array<Square, 8> moves{
        {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {1, -2}, {-1, -2}, {2, -1}, {-2, -1}}};
    vector<vector<int>> board;

    vector<Square> onward(int row, int col) const {
        vector<Square> squares;
        for (const auto& [down, right] : moves) {
            const int r = row + down;
            const int c = col + right;
            if (0 <= r && r < ssize(board) && 0 <= c && c < ssize(board) && board[r][c] == 0) {
                squares.emplace_back(r, c);
            }
        }
        return squares;
    }

    bool visit(int row, int col, int step) {
        board[row][col] = step;
        if (step == ssize(board) * ssize(board)) {
            return true;
        }
        for (const auto& [r, c] : onward(row, col)) {
            if (visit(r, c, step + 1)) {
                return true;
            }
        }
        board[row][col] = 0;
        return false;
    }
};
