# Mistake: a cell is marked as read with 0, which the matrix may hold already.
class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        def is_open(row, col):
            return 0 <= row < len(matrix) and 0 <= col < len(matrix[0]) and matrix[row][col] != 0

        row, col, down, right = 0, 0, 0, 1
        order = []
        while is_open(row, col):
            order.append(matrix[row][col])
            matrix[row][col] = 0
            if not is_open(row + down, col + right):
                down, right = right, -down
            row, col = row + down, col + right
        return order
