# Mistake: the value at the lower bound is read, although that index may be the length.
class Solution:
    def searchRange(self, nums: List[int], target: int) -> List[int]:
        first = bisect_left(nums, target)
        if not nums or nums[first] != target:
            return [-1, -1]
        return [first, bisect_right(nums, target) - 1]
