# Idea: for each level from 0 up, search afresh through the cells that are under water.
# Time O(n^4), space O(n^2).
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)

        def can_cross(level):
            seen, stack = set(), [(0, 0)]
            while stack:
                r, c = stack.pop()
                if 0 <= r < n and 0 <= c < n and grid[r][c] <= level and (r, c) not in seen:
                    seen.add((r, c))
                    stack += (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return (n - 1, n - 1) in seen

        return next(level for level in range(n * n) if can_cross(level))
