# Mistake: only a target that is too high is ruled out, so the goal may be negative.
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        total = sum(nums)
        if target > total or (total + target) % 2 != 0:
            return 0
        goal = (total + target) // 2
        ways = [0] * (goal + 1)
        ways[0] = 1
        for value in nums:
            for amount in range(goal, value - 1, -1):
                ways[amount] += ways[amount - value]
        return ways[goal]
