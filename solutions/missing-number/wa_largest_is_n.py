# Mistake: the largest value is taken for n, which fails when n itself is missing.
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        n = max(nums)
        return n * (n + 1) // 2 - sum(nums)
