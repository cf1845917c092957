# Idea: try every coin as the last one, and solve the smaller total that it leaves.
# Time O(k^amount) at most for k kinds of coin, space O(amount).
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        impossible = amount + 1

        def fewest(total: int) -> int:
            if total == 0:
                return 0
            best = impossible
            for coin in coins:
                if coin <= total:
                    best = min(best, fewest(total - coin) + 1)
            return best

        answer = fewest(amount)
        return -1 if answer == impossible else answer
