// Idea: a whole program that keeps each row's column, and tests a square against the rows above.
// Time O(n! * n), space O(n) besides the answer.
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void place(int n, vector<int>& cols, vector<vector<int>>& found) {
    const int row = static_cast<int>(cols.size());
    if (row == n) {
        found.push_back(cols);
        return;
    }
    for (int col = 0; col < n; ++col) {
        bool safe = true;
        for (int above = 0; above < row && safe; ++above) {
            safe = cols[above] != col && abs(cols[above] - col) != row - above;
        }
        if (safe) {
            cols.push_back(col);
            place(n, cols, found);
            cols.pop_back();
        }
    }
}

int main() {
    int n = 0;
    cin >> n;
    vector<int> cols;
    vector<vector<int>> found;
    place(n, cols, found);

    cout << found.size() << '\n';
    for (const vector<int>& board : found) {
        cout << n << '\n';
        for (const int col : board) {
            cout << string(col, '.') << 'Q' << string(n - col - 1, '.') << '\n';
        }
    }
}
