# Mistake: the whole array is scanned again to count each value.
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        for value in nums:
            if nums.count(value) > len(nums) // 2:
                return value
