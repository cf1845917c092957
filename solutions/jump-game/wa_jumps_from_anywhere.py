# Mistake: an index extends the reach even if it cannot be reached itself.
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        farthest = 0
        for i in range(len(nums) - 1):
            farthest = max(farthest, i + nums[i])
        return farthest >= len(nums) - 1
