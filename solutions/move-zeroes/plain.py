# Idea: read from left to right, and swap each value that is not 0 into the next place to fill.
# Time O(n), space O(1).
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        write = 0
        for read in range(len(nums)):
            if nums[read] != 0:
                nums[write], nums[read] = nums[read], nums[write]
                write += 1
