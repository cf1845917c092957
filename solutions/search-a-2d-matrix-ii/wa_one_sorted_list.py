# Mistake: the rows are searched as one sorted list, but their ranges may overlap.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        n = len(matrix[0])
        low, high = 0, len(matrix) * n - 1
        while low <= high:
            middle = (low + high) // 2
            value = matrix[middle // n][middle % n]
            if value == target:
                return True
            if value < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
