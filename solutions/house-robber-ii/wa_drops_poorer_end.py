# Mistake: it always drops the poorer end, though the best plan may need that very house.
class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        before = best = 0
        for coins in nums[1:] if nums[0] < nums[-1] else nums[:-1]:
            before, best = best, max(best, before + coins)
        return best
