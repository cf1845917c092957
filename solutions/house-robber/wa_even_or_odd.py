# Mistake: it takes every other house, though the best plan may pass two in a row.
class Solution:
    def rob(self, nums: List[int]) -> int:
        return max(sum(nums[::2]), sum(nums[1::2]))
