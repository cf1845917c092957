# Mistake: a visited cell counts for nothing, so no later path can run into it.
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        rows, columns = len(matrix), len(matrix[0])
        visited = set()

        def longest_from(row: int, col: int) -> int:
            if (row, col) in visited:
                return 0
            visited.add((row, col))
            rest = 0
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < columns and matrix[r][c] > matrix[row][col]:
                    rest = max(rest, longest_from(r, c))
            return 1 + rest

        return max(longest_from(row, col) for row in range(rows) for col in range(columns))
