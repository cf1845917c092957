# Idea: a subarray's sum is a prefix sum less an earlier one, so subtract the lowest so far.
# Time O(n), space O(1).
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best, lowest = nums[0], 0
        for prefix in accumulate(nums):
            best = max(best, prefix - lowest)
            lowest = min(lowest, prefix)
        return best
