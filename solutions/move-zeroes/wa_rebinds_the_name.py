# Mistake: the new list is bound to the local name, so the caller's list does not change.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        nums = [value for value in nums if value != 0] + [0] * nums.count(0)
