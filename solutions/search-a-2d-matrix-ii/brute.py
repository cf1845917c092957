# Idea: read every cell.
# Time O(m n), space O(1).
class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        return any(target in row for row in matrix)
