# Mistake: the totals fall, as in the 0/1 knapsack, so no square above 1 can be repeated.
class Solution:
    def numSquares(self, n: int) -> int:
        fewest = list(range(n + 1))
        for root in range(2, isqrt(n) + 1):
            for total in range(n, root * root - 1, -1):
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
        return fewest[n]
