# Mistake: it starts afresh at every negative value, even when the sum so far is still positive.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best, running = nums[0], 0
        for value in nums:
            best = max(best, running + value)
            running = running + value if value >= 0 else 0
        return best
