# Idea: the values fall short of the sum of 0..n by the missing number.
# Time O(n), space O(1).
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        n = len(nums)
        return n * (n + 1) // 2 - sum(nums)
