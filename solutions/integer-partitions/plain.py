# Idea: a partition with parts up to `largest` has no such part, or has one that can be taken away.
# Time O(n^2), space O(n).
class Solution:
    def countPartitions(self, n: int) -> int:
        # ways[total] counts the partitions of total into the parts allowed so far.
        ways = [1] + [0] * n
        for largest in range(1, n + 1):
            for total in range(largest, n + 1):
                ways[total] += ways[total - largest]
        return ways[n]
