# Idea: tabulate the products of all prefixes and all suffixes, and join the two around each index.
# Time O(n), space O(n).
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        of_first = list(accumulate(nums, mul, initial=1))
        of_last = list(accumulate(reversed(nums), mul, initial=1))
        return [of_first[i] * of_last[len(nums) - 1 - i] for i in range(len(nums))]
