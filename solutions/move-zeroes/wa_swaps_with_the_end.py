# Mistake: each 0 is swapped with a value from the end, which changes the order of the others.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        left, right = 0, len(nums) - 1
        while left < right:
            if nums[left] == 0:
                nums[left], nums[right] = nums[right], nums[left]
                right -= 1
            else:
                left += 1
