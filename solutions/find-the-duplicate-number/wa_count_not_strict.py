# Mistake: x values that are at most x are taken as a sign of a repeat, but it takes one more.
class Solution:
    def findDuplicate(self, nums: List[int]) -> int:
        low, high = 1, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if sum(value <= middle for value in nums) >= middle:
                high = middle
            else:
                low = middle + 1
        return low
