# Idea: build the rows from the top, so that each inner number is the sum of two known ones.
# Time O(n^2) for n rows, space O(1) besides the result.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows = []
        for r in range(numRows):
            row = [1] * (r + 1)
            for c in range(1, r):
                row[c] = rows[r - 1][c - 1] + rows[r - 1][c]
            rows.append(row)
        return rows
