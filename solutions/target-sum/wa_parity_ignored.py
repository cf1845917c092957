# Mistake: an odd total + target is halved and rounded down, although no way exists.
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total:
            return 0
        goal = (total + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for amount in range(goal, value - 1, -1):
                ways[amount] += ways[amount - value]
        return ways[goal]
