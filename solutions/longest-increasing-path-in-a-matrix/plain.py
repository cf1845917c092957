# Idea: a rising path never comes back, so each cell has one best length. Compute it only once.
# Time O(m n), space O(m n).
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        longest = [[0] * columns for _ in range(rows)]

        def longest_from(row: int, col: int) -> int:
            if longest[row][col] == 0:
                rest = 0
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][col]:
                        rest = max(rest, longest_from(r, c))
                longest[row][col] = 1 + rest
            return longest[row][col]

        return max(longest_from(row, col) for row in range(rows) for col in range(columns))
