// Idea: take off the top row, turn the rest anticlockwise, and repeat.
// Time O(m n min(m, n)), space O(m n).
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        while (!matrix.empty()) {
            order.insert(order.end(), matrix[0].begin(), matrix[0].end());
            const int columns = ssize(matrix[0]);
            vector<vector<int>> turned(columns);
            for (int row = 1; row < ssize(matrix); ++row) {
                for (int col = 0; col < columns; ++col) {
                    turned[columns - 1 - col].push_back(matrix[row][col]);
                }
            }
            matrix = std::move(turned);
        }
        return order;
    }
};
