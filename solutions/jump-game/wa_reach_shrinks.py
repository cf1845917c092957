# Mistake: each index replaces the reach, so a short jump erases an earlier, longer one.
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        farthest = 0
        for i in range(len(nums)):
            if i > farthest:
                return False
            farthest = i + nums[i]
        return True
