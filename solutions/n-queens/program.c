// Idea: place one queen a row, and flag each column and diagonal that a queen holds. The number of
// boards is printed first, so search twice: once to count, and once to print.
// Time O(n!), space O(n).
#include <stdbool.h>
#include <stdio.h>

enum { MAX_N = 9 };

static int n, queen[MAX_N];
static bool column[MAX_N], falling[2 * MAX_N - 1], rising[2 * MAX_N - 1];

static void print_board(void) {
    printf("%d", n);
    for (int row = 0; row < n; ++row) {
        putchar(' ');
        for (int col = 0; col < n; ++col) {
            putchar(col == queen[row] ? 'Q' : '.');
        }
    }
    putchar('\n');
}

static int place(int row, bool printing) {
    if (row == n) {
        if (printing) {
            print_board();
        }
        return 1;
    }
    int boards = 0;
    for (int col = 0; col < n; ++col) {
        const int down = row - col + n - 1, up = row + col;
        if (column[col] || falling[down] || rising[up]) {
            continue;
        }
        queen[row] = col;
        column[col] = falling[down] = rising[up] = true;
        boards += place(row + 1, printing);
        column[col] = falling[down] = rising[up] = false;
    }
    return boards;
}

int main(void) {
    scanf("%d", &n);
    printf("%d\n", place(0, false));
    place(0, true);
    return 0;
}
