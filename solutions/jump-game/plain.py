# Idea: the indices in reach form a prefix, so keep only the farthest of them.
# Time O(n), space O(1).
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        farthest = 0
        for i in range(len(nums)):
            if i > farthest:
                return False
            farthest = max(farthest, i + nums[i])
        return True
