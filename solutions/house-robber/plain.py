# Idea: either skip a house and keep the best so far, or add it to the best of two houses back.
# Time O(n), space O(1).
class Solution:
    def rob(self, nums: List[int]) -> int:
        best_before = best = 0
        for coins in nums:
            with_this = best_before + coins
            best_before = best
            best = max(best, with_this)
        return best
