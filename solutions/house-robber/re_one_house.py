# Mistake: it reads the second house even when there is only one.
class Solution:
    def rob(self, nums: List[int]) -> int:
        best_before, best = nums[0], max(nums[0], nums[1])
        for coins in nums[2:]:
            best_before, best = best, max(best, best_before + coins)
        return best
