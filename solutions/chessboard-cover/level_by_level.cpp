// Idea: lay the centre trominoes from the largest block down, each numbered for where it lies.
// Time O(4^k), space O(1) besides the answer.
class Solution {
public:
    vector<vector<int>> coverBoard(int k, int row, int col) {
        const int side = 1 << k;
        vector<vector<int>> board(side, vector<int>(side));
        for (int half = side / 2; half > 0; half /= 2) {
            for (int mid_row = half; mid_row < side; mid_row += 2 * half) {
                for (int mid_col = half; mid_col < side; mid_col += 2 * half) {
                    for (int quarter = 0; quarter < 4; ++quarter) {
                        const bool down = quarter >= 2;
                        const bool across = quarter % 2 == 1;
                        const int outer_row = down ? mid_row + half - 1 : mid_row - half;
                        const int outer_col = across ? mid_col + half - 1 : mid_col - half;
                        // A block's hole is the special square or one of its own corners.
                        const bool special =
                            outer_row / half == row / half && outer_col / half == col / half;
                        if (!special && board[outer_row][outer_col] == 0) {
                            board[down ? mid_row : mid_row - 1][across ? mid_col : mid_col - 1] =
                                1'000'000 * mid_row + mid_col;
                        }
                    }
                }
            }
        }
        return board;
    }
};
