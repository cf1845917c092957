# Mistake: it looks for the drop just after the middle, but the last value has no next one.
class Solution:
    def findMin(self, nums: List[int]) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] > nums[middle + 1]:
                return nums[middle + 1]
            if nums[middle] >= nums[0]:
                low = middle + 1
            else:
                high = middle - 1
        return nums[0]
