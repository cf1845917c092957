# Mistake: the ratio to the left neighbour is a float, and a product just too small is rounded down.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows = []
        for r in range(numRows):
            row = [1]
            for c in range(1, r + 1):
                row.append(int(row[-1] * ((r - c + 1) / c)))
            rows.append(row)
        return rows
