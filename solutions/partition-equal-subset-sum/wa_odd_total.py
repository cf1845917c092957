# Mistake: an odd total is halved too, and the division rounds down.
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        amounts = {0}
        for value in nums:
            amounts |= {amount + value for amount in amounts}
        return sum(nums) // 2 in amounts
