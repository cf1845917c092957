# Mistake: the first value is marked before the loop, though it may lie beyond the table.
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        half, remainder = divmod(sum(nums), 2)
        if remainder != 0:
            return False
        reachable = [True] + [False] * half
        reachable[nums[0]] = True
        for value in nums[1:]:
            for amount in range(half, value - 1, -1):
                reachable[amount] |= reachable[amount - value]
        return reachable[half]
