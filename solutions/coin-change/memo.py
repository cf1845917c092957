# Idea: try every coin as the last one, and remember the result for each total, even a failure.
# Time O(k amount) for k kinds of coin, space O(amount).
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        impossible = amount + 1
        memo = {0: 0}

        def fewest(total: int) -> int:
            if total not in memo:
                best = impossible
                for coin in coins:
                    if coin <= total:
                        best = min(best, fewest(total - coin) + 1)
                memo[total] = best
            return memo[total]

        return -1 if fewest(amount) == impossible else fewest(amount)
