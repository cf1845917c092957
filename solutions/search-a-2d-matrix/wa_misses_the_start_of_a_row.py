# Mistake: it takes the last row that starts below the target, and so skips one that starts with it.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        starts = [row[0] for row in matrix]
        index = max(bisect_left(starts, target) - 1, 0)
        return target in matrix[index]
