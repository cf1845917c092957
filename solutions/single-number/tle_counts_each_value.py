# Mistake: the whole array is scanned for each value, which takes quadratic time.
class Solution:
    def singleNumber(self, nums: List[int]) -> int:
        return next(value for value in nums if nums.count(value) == 1)
