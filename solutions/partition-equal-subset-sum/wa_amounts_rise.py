# Mistake: the amounts rise, so a value builds on a sum that has used it already.
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        half, remainder = divmod(sum(nums), 2)
        reachable = [True] + [False] * half
        for value in nums:
            for amount in range(value, half + 1):
                reachable[amount] |= reachable[amount - value]
        return remainder == 0 and reachable[half]
