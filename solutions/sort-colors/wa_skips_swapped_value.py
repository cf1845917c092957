# Mistake: the scan moves on after a swap with the right end, past a value that it has not seen.
class Solution:
    def sortColors(self, nums: List[int]) -> None:
        low, scan, high = 0, 0, len(nums) - 1
        while scan <= high:
            if nums[scan] == 0:
                nums[low], nums[scan] = nums[scan], nums[low]
                low += 1
                scan += 1
            elif nums[scan] == 2:
                nums[scan], nums[high] = nums[high], nums[scan]
                high -= 1
                scan += 1
            else:
                scan += 1
