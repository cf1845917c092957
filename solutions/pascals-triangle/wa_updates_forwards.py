# Mistake: the row is updated from left to right, so each sum reads a number that has changed.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows, row = [], []
        for r in range(numRows):
            row = [*row, 1]
            for c in range(1, r):
                row[c] += row[c - 1]
            rows.append(row)
        return rows
