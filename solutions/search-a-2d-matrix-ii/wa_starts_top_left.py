# Mistake: the walk goes right while it can and then down, so it never returns to the left.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        col = 0
        for cells in matrix:
            while col + 1 < len(cells) and cells[col + 1] <= target:
                col += 1
            if cells[col] == target:
                return True
        return False
