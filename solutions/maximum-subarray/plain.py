# Idea: the best subarray that ends here extends the previous one only if that sum is positive.
# Time O(n), space O(1).
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = nums[0]
        ending_here = 0
        for value in nums:
            ending_here = max(ending_here, 0) + value
            best = max(best, ending_here)
        return best
