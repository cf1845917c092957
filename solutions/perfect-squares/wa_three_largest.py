# Mistake: to save time, each total tries only the three largest squares that fit.
class Solution:
    def numSquares(self, n: int) -> int:
        fewest = list(range(n + 1))
        for total in range(1, n + 1):
            for root in range(max(1, isqrt(total) - 2), isqrt(total) + 1):
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
        return fewest[n]
