// Idea: a rising path never comes back, so each cell has one best length. Compute it only once.
// Time O(m n), space O(m n).
class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        vector<vector<int>> longest(matrix.size(), vector<int>(matrix[0].size()));
        int best = 0;
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int col = 0; col < ssize(matrix[0]); ++col) {
                best = max(best, longest_from(matrix, longest, row, col));
            }
        }
        return best;
    }

private:
    static constexpr array<pair<int, int>, 4> steps{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

    static int longest_from(const vector<vector<int>>& matrix, vector<vector<int>>& longest,
                            int row, int col) {
        if (longest[row][col] == 0) {
            int rest = 0;
            for (const auto& [down, right] : steps) {
                const int r = row + down;
                const int c = col + right;
                const bool inside = 0 <= r && r < ssize(matrix) && 0 <= c && c < ssize(matrix[0]);
                if (inside && matrix[r][c] > matrix[row][col]) {
                    rest = max(rest, longest_from(matrix, longest, r, c));
                }
            }
            longest[row][col] = 1 + rest;
        }
        return longest[row][col];
    }
};
