# Mistake: the totals go downwards, as in the 0-1 knapsack, so no part can be repeated.
class Solution:
    def countPartitions(self, n: int) -> int:
        ways = [1] + [0] * n
        for largest in range(1, n + 1):
            for total in range(n, largest - 1, -1):
                ways[total] += ways[total - largest]
        return ways[n]
