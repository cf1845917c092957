# Mistake: it takes the first row that ends at or above the target, but there may be no such row.
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        ends = [row[-1] for row in matrix]
        return target in matrix[bisect_left(ends, target)]
