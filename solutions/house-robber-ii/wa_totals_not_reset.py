# Mistake: the second row starts from the totals that the first row left behind.
class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        answer = best_before = best = 0
        for row in (nums[:-1], nums[1:]):
            for coins in row:
                best_before, best = best, max(best, best_before + coins)
            answer = max(answer, best)
        return answer
