# Mistake: the parts stop at n - 1, so n itself is not counted as a partition.
class Solution:
    def countPartitions(self, n: int) -> int:
        ways = [1] + [0] * n
        for largest in range(1, n):
            for total in range(largest, n + 1):
                ways[total] += ways[total - largest]
        return ways[n]
