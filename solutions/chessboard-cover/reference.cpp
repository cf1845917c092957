// Idea: a tromino at the centre gives a hole to the three quarters that lack one; then recurse.
// Time O(4^k), space O(k) besides the answer.
class Solution {
public:
    vector<vector<int>> coverBoard(int k, int row, int col) {
        const int side = 1 << k;
        board.assign(side, vector<int>(side));
        laid = 0;
        cover(0, 0, side, row, col);
        return board;
    }

private:
    vector<vector<int>> board;
    int laid = 0;

    // Covers the block whose top left square is (top, left), all but its hole.
    void cover(int top, int left, int side, int hole_row, int hole_col) {
        if (side == 1) {
            return;
        }
        const int number = ++laid;
        const int half = side / 2;
        for (const int down : {0, 1}) {
            for (const int across : {0, 1}) {
                int r = hole_row;
                int c = hole_col;
                if ((r - top) / half != down || (c - left) / half != across) {
                    // The hole is in another quarter, so this one gets its corner at the centre.
                    r = top + half - 1 + down;
                    c = left + half - 1 + across;
                    board[r][c] = number;
                }
                cover(top + down * half, left + across * half, half, r, c);
            }
        }
    }
};
