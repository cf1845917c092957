// Idea: one tromino at the centre gives each of the three whole quarters a covered square, and
// then all four quarters are smaller copies of the problem.
// Time and space O(4^k).
#include <stdio.h>

enum { MAX_SIDE = 1 << 9 };

static int board[MAX_SIDE][MAX_SIDE], pieces;

static void cover(int top, int left, int side, int row, int col) {
    if (side == 1) {
        return;
    }
    const int piece = ++pieces, half = side / 2;
    for (int down = 0; down < 2; ++down) {
        for (int right = 0; right < 2; ++right) {
            int taken_row = row, taken_col = col;
            if ((row - top) / half != down || (col - left) / half != right) {
                taken_row = top + half - 1 + down;
                taken_col = left + half - 1 + right;
                board[taken_row][taken_col] = piece;
            }
            cover(top + down * half, left + right * half, half, taken_row, taken_col);
        }
    }
}

int main(void) {
    int k, row, col;
    scanf("%d %d %d", &k, &row, &col);
    const int side = 1 << k;
    cover(0, 0, side, row, col);
    printf("%d %d\n", side, side);
    for (int i = 0; i < side; ++i) {
        for (int j = 0; j < side; ++j) {
            printf("%d%c", board[i][j], j + 1 < side ? ' ' : '\n');
        }
    }
    return 0;
}
