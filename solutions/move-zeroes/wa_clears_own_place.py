# Mistake: the old place is cleared after the copy, even when it is also the new place.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] != 0:
                nums[write] = nums[read]
                nums[read] = 0
                write += 1
