# Idea: fill the table from the largest value down, so that the larger neighbours are ready.
# Time O(m n log(m n)), space O(m n).
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        longest = [[1] * columns for _ in range(rows)]
        cells = [(matrix[row][col], row, col) for row in range(rows) for col in range(columns)]
        for value, row, col in sorted(cells, reverse=True):
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > value:
                    longest[row][col] = max(longest[row][col], 1 + longest[r][c])
        return max(map(max, longest))
