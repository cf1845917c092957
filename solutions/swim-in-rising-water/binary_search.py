# Idea: a higher level never closes a route, so search for the lowest one that works by halving.
# Time O(n^2 log n), space O(n^2).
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

        low, high = 0, n * n - 1
        while low < high:
            middle = (low + high) // 2
            if can_cross(middle):
                high = middle
            else:
                low = middle + 1
        return low
