# Mistake: bisect_left gives the length for a target above every value, and that index is read.
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        index = bisect_left(nums, target)
        return index if nums[index] == target else -1
