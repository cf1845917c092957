# Mistake: the search starts only at the cells that hold the smallest value.
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        value_at = {(r, c): value for r, line in enumerate(matrix) for c, value in enumerate(line)}

        @cache
        def longest_from(r: int, c: int) -> int:
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            larger = [cell for cell in around if value_at.get(cell, -1) > value_at[r, c]]
            return 1 + max((longest_from(*cell) for cell in larger), default=0)

        smallest = min(value_at.values())
        return max(longest_from(*cell) for cell in value_at if value_at[cell] == smallest)
