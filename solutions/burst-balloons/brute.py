# Idea: try each balloon as the first to burst, and remember the result for each row that is left.
# Time O(n^2 2^n), space O(n 2^n).
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        @cache
        def best(row: tuple[int, ...]) -> int:
            totals = [
                row[i - 1] * row[i] * row[i + 1] + best(row[:i] + row[i + 1 :])
                for i in range(1, len(row) - 1)
            ]
            return max(totals, default=0)

        return best((1, *nums, 1))
