# Idea: from each start, extend the subarray one value at a time, and keep the largest sum.
# Time O(n^2), space O(1).
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = nums[0]
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                best = max(best, total)
        return best
