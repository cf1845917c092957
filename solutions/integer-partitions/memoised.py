# Idea: recurse on the total and the largest part allowed, and remember each result.
# Time O(n^2), space O(n^2).
class Solution:
    def countPartitions(self, n: int) -> int:
        @cache
        def count(total: int, largest: int) -> int:
            if total == 0:
                return 1
            if total < 0 or largest == 0:
                return 0
            return count(total, largest - 1) + count(total - largest, largest)

        return count(n, n)
