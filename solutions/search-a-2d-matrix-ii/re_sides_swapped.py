# Mistake: the numbers of rows and of columns are swapped, which is harmless only in a square.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        row, col = 0, len(matrix) - 1
        while row < len(matrix[0]) and col >= 0:
            if matrix[row][col] == target:
                return True
            if matrix[row][col] > target:
                col -= 1
            else:
                row += 1
        return False
