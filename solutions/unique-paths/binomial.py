# Idea: a path is a choice of which m - 1 of its m + n - 2 moves go down.
# Time O(min(m, n)), space O(1).
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        moves = m + n - 2
        paths = 1
        for i in range(1, min(m, n)):
            paths = paths * (moves - i + 1) // i  # Now it is C(moves, i).
        return paths
