# Idea: each binomial coefficient is its left neighbour times (r - c + 1) / c.
# Time O(n^2) for n rows, space O(1) besides the result.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows = []
        for r in range(numRows):
            row = [1]
            for c in range(1, r + 1):
                row.append(row[-1] * (r - c + 1) // c)
            rows.append(row)
        return rows
