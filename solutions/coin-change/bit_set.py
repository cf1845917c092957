# Idea: list every total that exactly 0, 1, 2, ... coins can make, as the bits of one number.
# Time O(k amount^2) bit operations for k kinds of coin, space O(amount).
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        totals, up_to_amount = 1, (2 << amount) - 1
        for count in range(amount + 1):
            if totals >> amount:
                return count
            shifted = (totals << coin for coin in coins if coin <= amount)
            totals = reduce(or_, shifted, 0) & up_to_amount
        return -1
