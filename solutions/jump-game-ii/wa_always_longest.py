# Mistake: it always jumps as far as it can, and so passes over better indices.
class Solution:
    def jump(self, nums: List[int]) -> int:
        jumps = at = 0
        while at < len(nums) - 1 and nums[at] > 0:
            at += nums[at]
            jumps += 1
        return jumps
