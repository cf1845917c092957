# Idea: from each cell, try every step of a table, and keep those that stay inside the matrix.
# Time O(m n) for m rows and n columns, space O(1) besides the answer.
class Solution:
    def neighbourSums(self, matrix: List[List[int]]) -> List[List[int]]:
        # Which cells count as neighbours?
        directions = [(-1, 0), (0, 1), (1, 0), (0, -1)]
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * cols for _ in range(rows)]
        for row in range(rows):
            for col in range(cols):
                for down, right in directions:
                    r, c = row + down, col + right
                    if 0 <= r < rows and 0 <= c < cols:
                        result[row][col] += matrix[r][c]  # What is done with a neighbour?
        return result
