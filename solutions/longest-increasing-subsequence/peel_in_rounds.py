# Idea: remove all values with no lower one before them, and count the rounds until none is left.
# Time O(n^2), space O(n).
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        rounds = 0
        while nums:
            lowest = list(accumulate(nums, min))
            nums = [value for i, value in enumerate(nums) if value > lowest[i]]
            rounds += 1
        return rounds
