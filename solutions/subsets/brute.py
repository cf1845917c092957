# Idea: each number of n bits is a subset, in which bit i says whether nums[i] is taken.
# Time O(n 2^n), space O(1) besides the answer.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        n = len(nums)
        return [[nums[i] for i in range(n) if (mask >> i) & 1] for mask in range(2**n)]
