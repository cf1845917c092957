# Mistake: only an IndexError stops a step, but Python reads a negative index from the far side.
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        @cache
        def longest_from(row: int, col: int) -> int:
            rest = 0
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                try:
                    if matrix[r][c] > matrix[row][col]:
                        rest = max(rest, longest_from(r, c))
                except IndexError:
                    pass
            return 1 + rest

        cells = product(range(len(matrix)), range(len(matrix[0])))
        return max(longest_from(row, col) for row, col in cells)
