# Mistake: a search that fails returns its last middle, which may be just before the right place.
class Solution:
    def searchInsert(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                break
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return middle
