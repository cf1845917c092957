// Mistake: the counter is passed by value, so the four quarters reuse the same numbers.
class Solution {
public:
    vector<vector<int>> coverBoard(int k, int row, int col) {
        const int side = 1 << k;
        board.assign(side, vector<int>(side));
        cover(0, 0, side, row, col, 1);
        return board;
    }

private:
    vector<vector<int>> board;

    void cover(int top, int left, int side, int hole_row, int hole_col, int number) {
        if (side == 1) {
            return;
        }
        const int half = side / 2;
        for (const int down : {0, 1}) {
            for (const int across : {0, 1}) {
                int row = hole_row;
                int col = hole_col;
                if ((row - top) / half != down || (col - left) / half != across) {
                    row = top + half - 1 + down;
                    col = left + half - 1 + across;
                    board[row][col] = number;
                }
                cover(top + down * half, left + across * half, half, row, col, number + 1);
            }
        }
    }
};
