# Idea: recurse on the total and the largest part allowed, which visits every partition.
# Time O(n p(n)) for the answer p(n), space O(n).
class Solution:
    def countPartitions(self, n: int) -> int:
        def count(total: int, largest: int) -> int:
            if total == 0:
                return 1
            if total < 0 or largest == 0:
                return 0
            return count(total, largest - 1) + count(total - largest, largest)

        return count(n, n)
