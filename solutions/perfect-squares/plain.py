# Idea: solve each total in turn, from the smallest, by trying every square as the last term.
# Time O(n sqrt n), space O(n).
class Solution:
    def numSquares(self, n: int) -> int:
        # A sum of ones always works, so each entry starts at its own index.
        fewest = list(range(n + 1))
        for total in range(1, n + 1):
            for root in range(1, isqrt(total) + 1):
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
        return fewest[n]
