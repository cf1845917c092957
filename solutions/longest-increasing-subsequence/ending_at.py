# Idea: the best that ends at a value extends the best that ends at an earlier, lower one.
# Time O(n^2), space O(n).
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        ending_at = [1] * len(nums)
        for i, value in enumerate(nums):
            for j in range(i):
                if nums[j] < value:
                    ending_at[i] = max(ending_at[i], ending_at[j] + 1)
        return max(ending_at)
