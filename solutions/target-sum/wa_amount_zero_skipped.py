# Mistake: ways[0] stays 1, although each zero doubles the ways to make 0.
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        total = sum(nums)
        if abs(target) > total or (total + target) % 2 != 0:
            return 0
        goal = (total + target) // 2
        ways = [1] + [0] * goal
        for value in nums:
            for amount in range(goal, 0, -1):
                if amount >= value:
                    ways[amount] += ways[amount - value]
        return ways[goal]
