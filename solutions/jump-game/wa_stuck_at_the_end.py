# Mistake: it gives up wherever it cannot go on, even if that is the last index.
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        farthest = 0
        for i in range(len(nums)):
            farthest = max(farthest, i + nums[i])
            if farthest == i:
                return False
        return True
