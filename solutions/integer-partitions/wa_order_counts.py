# Mistake: the loop over totals is outside, so 1 + 2 and 2 + 1 are both counted.
class Solution:
    def countPartitions(self, n: int) -> int:
        ways = [1] + [0] * n
        for total in range(1, n + 1):
            for part in range(1, total + 1):
                ways[total] += ways[total - part]
        return ways[n]
