# Mistake: only the last row that starts at or below the target is searched.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        row = bisect_right([cells[0] for cells in matrix], target) - 1
        return row >= 0 and target in matrix[row]
