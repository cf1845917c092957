# Mistake: it treats the circle as a row, and so may rob both the first house and the last.
class Solution:
    def rob(self, nums: List[int]) -> int:
        best_before = best = 0
        for coins in nums:
            best_before, best = best, max(best, best_before + coins)
        return best
