# Mistake: high starts at the last index, so the place after the last value is never found.
class Solution:
    def searchInsert(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:
                high = middle
            else:
                low = middle + 1
        return low
