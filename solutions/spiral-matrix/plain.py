# Idea: read the outer ring of the unread rectangle, then move its four limits inwards.
# Time O(m n), space O(1) besides the result.
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        order = []
        top, bottom = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        while top <= bottom and left <= right:
            for col in range(left, right + 1):
                order.append(matrix[top][col])
            for row in range(top + 1, bottom + 1):
                order.append(matrix[row][right])
            # A single row or column has no way back.
            if top == bottom or left == right:
                break
            for col in range(right - 1, left - 1, -1):
                order.append(matrix[bottom][col])
            for row in range(bottom - 1, top, -1):
                order.append(matrix[row][left])
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
