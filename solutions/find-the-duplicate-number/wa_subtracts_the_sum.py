# Mistake: it assumes that every value from 1 to n occurs, and the repeated one exactly twice.
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        n = len(nums) - 1
        return sum(nums) - n * (n + 1) // 2
