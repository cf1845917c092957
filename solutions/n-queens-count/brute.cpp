// Idea: the queens' columns form a permutation; count those with no two queens on a diagonal.
// Time O(n! * n^2), space O(n).
class Solution {
public:
    int totalNQueens(int n) {
        vector<int> col_of(n);
        iota(col_of.begin(), col_of.end(), 0);
        int total = 0;
        do {
            bool safe = true;
            for (int row = 1; row < n && safe; ++row) {
                for (int above = 0; above < row && safe; ++above) {
                    safe = abs(col_of[row] - col_of[above]) != row - above;
                }
            }
            total += safe ? 1 : 0;
        } while (next_permutation(col_of.begin(), col_of.end()));
        return total;
    }
};
