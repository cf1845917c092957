# Mistake: it takes the first row that starts at or above the target, which is often one too far.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        starts = [row[0] for row in matrix]
        index = min(bisect_left(starts, target), len(matrix) - 1)
        return target in matrix[index]
