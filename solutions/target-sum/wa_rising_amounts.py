# Mistake: the amounts rise, so one item can be taken many times.
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (total + target) % 2 != 0:
            return 0
        goal = (total + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for amount in range(value, goal + 1):
                ways[amount] += ways[amount - value]
        return ways[goal]
