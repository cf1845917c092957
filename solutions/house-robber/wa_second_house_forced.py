# Mistake: the best of the first two houses is set to the second, even if the first is richer.
class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) <= 2:
            return max(nums)
        best_before, best = nums[0], nums[1]
        for coins in nums[2:]:
            best_before, best = best, max(best, best_before + coins)
        return best
