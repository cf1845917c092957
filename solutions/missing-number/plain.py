# Idea: in the exclusive or of 0..n and all the values, every number but the missing one cancels.
# Time O(n), space O(1).
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        missing = len(nums)
        for i in range(len(nums)):
            missing ^= i ^ nums[i]
        return missing
