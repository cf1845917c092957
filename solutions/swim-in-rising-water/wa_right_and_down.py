# Mistake: the table only knows routes that go right and down.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        earliest = {}
        for r, c in product(range(n), range(n)):
            before = [earliest[cell] for cell in ((r - 1, c), (r, c - 1)) if cell in earliest]
            earliest[r, c] = max(grid[r][c], min(before, default=0))
        return earliest[n - 1, n - 1]
