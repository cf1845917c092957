# Idea: count every value, and return the one whose count is 1.
# Time O(n), space O(n).
class Solution:
    def singleNumber(self, nums: List[int]) -> int:
        count_of = Counter(nums)
        return next(value for value in nums if count_of[value] == 1)
