# Mistake: the best starts at 0, which no subarray reaches when every value is negative.
class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        best = running = 0
        for value in nums:
            running = max(running + value, 0)
            best = max(best, running)
        return best
