// Idea: a whole program that divides the board in four, and numbers its trominoes from 2.
// Time O(4^k), space O(4^k).
#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> board;
int last_number = 1;

void cover(int top, int left, int side, int row, int col) {
    if (side == 1) {
        return;
    }
    const int number = ++last_number;
    const int half = side / 2;
    for (const int r : {top, top + half}) {
        for (const int c : {left, left + half}) {
            if (r <= row && row < r + half && c <= col && col < c + half) {
                cover(r, c, half, row, col);
            } else {
                const int corner_row = r == top ? r + half - 1 : r;
                const int corner_col = c == left ? c + half - 1 : c;
                board[corner_row][corner_col] = number;
                cover(r, c, half, corner_row, corner_col);
            }
        }
    }
}

int main() {
    int k = 0;
    int row = 0;
    int col = 0;
    cin >> k >> row >> col;
    const int side = 1 << k;
    board.assign(side, vector<int>(side));
    cover(0, 0, side, row, col);

    cout << side << ' ' << side << '\n';
    for (const vector<int>& line : board) {
        for (const int number : line) {
            cout << number << ' ';
        }
        cout << '\n';
    }
}
