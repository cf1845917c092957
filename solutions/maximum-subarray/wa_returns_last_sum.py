# Mistake: it returns the best sum that ends at the last value, though the best may end earlier.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        ending_here = 0
        for value in nums:
            ending_here = max(ending_here, 0) + value
        return ending_here
