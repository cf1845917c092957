# Mistake: the result starts as the first value, and the loop takes that value again.
class Solution:
    def singleNumber(self, nums: List[int]) -> int:
        single = nums[0]
        for value in nums:
            single ^= value
        return single
