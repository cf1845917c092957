# Mistake: the last copy is looked for only right after the first.
class Solution:
    def searchRange(self, nums: List[int], target: int) -> List[int]:
        first = bisect_left(nums, target)
        if first == len(nums) or nums[first] != target:
            return [-1, -1]
        if first + 1 < len(nums) and nums[first + 1] == target:
            return [first, first + 1]
        return [first, first]
