# Idea: the items with a plus must add up to (total + target) / 2, so count such choices of items.
# Time O(n total), space O(total).
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (total + target) % 2 != 0:
            return 0
        goal = (total + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            # The amounts fall, so that no choice takes this item twice.
            for amount in range(goal, value - 1, -1):
                ways[amount] += ways[amount - value]
        return ways[goal]
