# Idea: a plan lacks the first house or the last, and without either the circle is a row.
# Time O(n), space O(1).
class Solution:
    def rob(self, nums: List[int]) -> int:
        def rob_row(begin: int, end: int) -> int:
            best_before = best = 0
            for i in range(begin, end):
                with_this = best_before + nums[i]
                best_before = best
                best = max(best, with_this)
            return best

        count = len(nums)
        if count == 1:
            return nums[0]
        return max(rob_row(0, count - 1), rob_row(1, count))
