# Mistake: results are remembered by the total alone, though they also depend on the largest part.
class Solution:
    def countPartitions(self, n: int) -> int:
        memo = {0: 1}

        def count(total: int, largest: int) -> int:
            if total not in memo:
                parts = range(1, min(total, largest) + 1)
                memo[total] = sum(count(total - part, part) for part in parts)
            return memo[total]

        return count(n, n)
