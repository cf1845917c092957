# Mistake: it returns the length that ends at the last value, though the best may end earlier.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        ending_at = []
        for i, value in enumerate(nums):
            earlier = (ending_at[j] for j in range(i) if nums[j] < value)
            ending_at.append(1 + max(earlier, default=0))
        return ending_at[-1]
