// Idea: backtrack in a small window around the special square, and fill the rest with 2 x 3 bricks.
// Time O(4^k) plus a search of at most 10 x 10 squares, space O(1) besides the answer.
class Solution {
public:
    vector<vector<int>> coverBoard(int k, int row, int col) {
        const int side = 1 << k;
        board.assign(side, vector<int>(side));
        // The window is even, and a multiple of 6 away from each edge, so that bricks fit.
        window = min(side, side % 6 + 6);
        top = min(row / 6 * 6, side - window);
        left = min(col / 6 * 6, side - window);

        board[row][col] = -1;
        search(0);
        board[row][col] = 0;

        int number = window * window;
        for (int r = 0; r < side; ++r) {
            for (int c = 0; c < side; ++c) {
                if (board[r][c] != 0 || (r == row && c == col)) {
                    continue;
                }
                const int one = ++number;
                const int two = ++number;
                board[r][c] = board[r][c + 1] = board[r + 1][c] = one;
                if (top <= r && r < top + window) {
                    board[r][c + 2] = board[r + 1][c + 1] = board[r + 1][c + 2] = two;
                } else {
                    board[r + 2][c] = board[r + 1][c + 1] = board[r + 2][c + 1] = two;
                }
            }
        }
        return board;
    }

private:
    vector<vector<int>> board;
    int window = 0;
    int top = 0;
    int left = 0;

    int& at(int r, int c) { return board[top + r][left + c]; }

    bool vacant(int r, int c) { return r < window && 0 <= c && c < window && at(r, c) == 0; }

    // Covers the window from its square number `next` on, in reading order.
    bool search(int next) {
        if (next == window * window) {
            return true;
        }
        const int r = next / window;
        const int c = next % window;
        if (!vacant(r, c)) {
            return search(next + 1);
        }
        // The two other squares of each L, from its first.
        constexpr array<array<int, 4>, 4> shapes{
            {{1, -1, 1, 0}, {0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}}};
        for (const auto& [r1, c1, r2, c2] : shapes) {
            if (vacant(r + r1, c + c1) && vacant(r + r2, c + c2)) {
                at(r, c) = at(r + r1, c + c1) = at(r + r2, c + c2) = next + 1;
                if (search(next + 1)) {
                    return true;
                }
                at(r, c) = at(r + r1, c + c1) = at(r + r2, c + c2) = 0;
            }
        }
        return false;
    }
};
