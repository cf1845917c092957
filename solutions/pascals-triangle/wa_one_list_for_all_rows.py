# Mistake: the same list is appended for every row, so later changes show in the earlier rows.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows, row = [], []
        for r in range(numRows):
            row.append(1)
            for c in range(r - 1, 0, -1):
                row[c] += row[c - 1]
            rows.append(row)
        return rows
