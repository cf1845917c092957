# Idea: search breadth first over what is left to pay, one coin to a level.
# Time O(k amount) for k kinds of coin, space O(amount).
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        level, seen, used = {amount}, set(), 0
        while level:
            if 0 in level:
                return used
            seen |= level
            level = {left - coin for left in level for coin in coins if coin <= left} - seen
            used += 1
        return -1
