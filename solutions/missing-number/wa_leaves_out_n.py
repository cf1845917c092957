# Mistake: the indices stand for the whole range, but they stop at n - 1.
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        missing = 0
        for i in range(len(nums)):
            missing ^= i ^ nums[i]
        return missing
