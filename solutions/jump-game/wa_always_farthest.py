# Mistake: it always jumps as far as it can, and so lands on zeros that a shorter jump avoids.
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        at = 0
        while at < len(nums) - 1 and nums[at] > 0:
            at += nums[at]
        return at >= len(nums) - 1
