# Mistake: one pass forwards and one backwards fill the table, but a path can turn more often.
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        longest = [[1] * columns for _ in range(rows)]
        cells = list(product(range(rows), range(columns)))
        for row, col in cells + cells[::-1]:
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][col]:
                    longest[row][col] = max(longest[row][col], 1 + longest[r][c])
        return max(map(max, longest))
