# Mistake: the left column is read up to the top row, so a ring's first cell comes twice.
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        order = []
        while top <= bottom and left <= right:
            order += [matrix[top][col] for col in range(left, right + 1)]
            order += [matrix[row][right] for row in range(top + 1, bottom + 1)]
            if top == bottom or left == right:
                break
            order += [matrix[bottom][col] for col in range(right - 1, left - 1, -1)]
            order += [matrix[row][left] for row in range(bottom - 1, top - 1, -1)]
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
