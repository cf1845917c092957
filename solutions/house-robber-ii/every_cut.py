# Idea: leave out each house in turn, and solve the row that the other houses form.
# Time O(n^2), space O(n).
class Solution:
    def rob(self, nums: List[int]) -> int:
        answer = nums[0]
        for cut in range(len(nums)):
            row = nums[cut + 1 :] + nums[:cut]
            best_before = best = 0
            for coins in row:
                best_before, best = best, max(best, best_before + coins)
            answer = max(answer, best)
        return answer
