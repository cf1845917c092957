# Idea: keep the cells where a path of the current length can end, and step on until none is left.
# Time O((m n)^2), space O(m n).
class Solution:
    def longestIncreasingPath(self, matrix: List[List[int]]) -> int:
        value_at = {(r, c): value for r, line in enumerate(matrix) for c, value in enumerate(line)}
        ends, length = set(value_at), 0
        while ends:
            length += 1
            ends = {
                cell
                for r, c in ends
                for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                if cell in value_at and value_at[cell] > value_at[r, c]
            }
        return length
