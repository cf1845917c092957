// Idea: double the table by copying its top left block, with `half` added beside and below it.
// Time O(4^k), space O(4^k).
class Solution {
public:
    vector<vector<int>> roundRobin(int k) {
        const int n = 1 << k;
        // Column 0 holds the player's own number, which makes every block a square.
        vector<vector<int>> table(n, vector<int>(n));
        for (int half = 1; half < n; half *= 2) {
            for (int row = 0; row < half; ++row) {
                for (int col = 0; col < half; ++col) {
                    table[row + half][col] = table[row][col] + half;
                    table[row][col + half] = table[row][col] + half;
                    table[row + half][col + half] = table[row][col];
                }
            }
        }
        for (vector<int>& line : table) {
            line.erase(line.begin());
        }
        return table;
    }
};
