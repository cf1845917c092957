// Idea: read the outer ring of the unread rectangle, then move its four limits inwards.
// Time O(m n), space O(1) besides the result.
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> order = new ArrayList<>();
        int top = 0;
        int bottom = matrix.length - 1;
        int left = 0;
        int right = matrix[0].length - 1;
        for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
            for (int col = left; col <= right; col++) {
                order.add(matrix[top][col]);
            }
            for (int row = top + 1; row <= bottom; row++) {
                order.add(matrix[row][right]);
            }
            // A single row or column has no way back.
            if (top == bottom || left == right) {
                break;
            }
            for (int col = right - 1; col >= left; col--) {
                order.add(matrix[bottom][col]);
            }
            for (int row = bottom - 1; row > top; row--) {
                order.add(matrix[row][left]);
            }
        }
        return order;
    }
}
