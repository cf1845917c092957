// Idea: build the rows from the top, so that each inner number is the sum of two known ones.
// Time O(n^2) for n rows, space O(1) besides the result.
class Solution {
public:
    vector<vector<int>> generate(int numRows) {
        vector<vector<int>> rows;
        for (int r = 0; r < numRows; ++r) {
            vector<int> row(r + 1, 1);
            for (int c = 1; c < r; ++c) {
                row[c] = rows[r - 1][c - 1] + rows[r - 1][c];
            }
            rows.push_back(std::move(row));
        }
        return rows;
    }
};
