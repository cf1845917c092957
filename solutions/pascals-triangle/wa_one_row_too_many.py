# Mistake: numRows rows are added after the first one.
class Solution:
    def generate(self, numRows: int) -> List[List[int]]:
        rows = [[1]]
        for _ in range(numRows):
            rows.append([1, *(left + right for left, right in pairwise(rows[-1])), 1])
        return rows
