# Mistake: the scan goes on into the block of 2s, and swaps them out again.
class Solution:
    def sortColors(self, nums: List[int]) -> None:
        low, high = 0, len(nums) - 1
        for scan in range(len(nums)):
            while high > low and nums[scan] == 2:
                nums[scan], nums[high] = nums[high], nums[scan]
                high -= 1
            if nums[scan] == 0:
                nums[low], nums[scan] = nums[scan], nums[low]
                low += 1
