// Idea: the queens' columns form a permutation; keep those whose diagonals all differ.
// Time O(n! * n), space O(n) besides the answer.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<int> col_of(n);
        iota(col_of.begin(), col_of.end(), 0);
        do {
            bitset<32> sums, differences;
            for (int row = 0; row < n; ++row) {
                sums.set(row + col_of[row]);
                differences.set(row - col_of[row] + n);
            }
            if (sums.count() == col_of.size() && differences.count() == col_of.size()) {
                vector<string>& board = boards.emplace_back(n, string(n, '.'));
                for (int row = 0; row < n; ++row) {
                    board[row][col_of[row]] = 'Q';
                }
            }
        } while (next_permutation(col_of.begin(), col_of.end()));
        return boards;
    }
};
