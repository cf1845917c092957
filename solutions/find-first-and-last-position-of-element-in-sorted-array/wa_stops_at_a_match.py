# Mistake: the search for the first copy stops at whichever copy it meets.
class Solution:
    def searchRange(self, nums: List[int], target: int) -> List[int]:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return [middle, bisect_right(nums, target) - 1]
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return [-1, -1]
