# Mistake: the test for 2 follows the swap for 0 with no else, when the scan may be past the end.
class Solution:
    def sortColors(self, nums: List[int]) -> None:
        low, scan, high = 0, 0, len(nums) - 1
        while scan <= high:
            if nums[scan] == 0:
                nums[low], nums[scan] = nums[scan], nums[low]
                low += 1
                scan += 1
            if nums[scan] == 2:
                nums[scan], nums[high] = nums[high], nums[scan]
                high -= 1
            elif nums[scan] == 1:
                scan += 1
