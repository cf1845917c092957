// Idea: read the outer ring of the unread rectangle, then move its four limits inwards.
// Time O(m n), space O(1) besides the result.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        vector<int> order;
        int top = 0;
        int bottom = ssize(matrix) - 1;
        int left = 0;
        int right = ssize(matrix[0]) - 1;
        for (; top <= bottom && left <= right; ++top, --bottom, ++left, --right) {
            for (int col = left; col <= right; ++col) {
                order.push_back(matrix[top][col]);
            }
            for (int row = top + 1; row <= bottom; ++row) {
                order.push_back(matrix[row][right]);
            }
            // A single row or column has no way back.
            if (top == bottom || left == right) {
                break;
            }
            for (int col = right - 1; col >= left; --col) {
                order.push_back(matrix[bottom][col]);
            }
            for (int row = bottom - 1; row > top; --row) {
                order.push_back(matrix[row][left]);
            }
        }
        return order;
    }
};
