# Mistake: only positive values are moved to the front, and negative ones are treated like 0.
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] > 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
