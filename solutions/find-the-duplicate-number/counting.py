# Idea: the repeated value is the first x for which more than x values are at most x.
# Time O(n log n), space O(1).
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        low, high = 1, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if sum(value <= middle for value in nums) > middle:
                high = middle
            else:
                low = middle + 1
        return low
