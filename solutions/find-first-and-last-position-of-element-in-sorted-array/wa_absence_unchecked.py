# Mistake: the two bounds are returned even if no copy of the target lies between them.
class Solution:
    def searchRange(self, nums: List[int], target: int) -> List[int]:
        return [bisect_left(nums, target), bisect_right(nums, target) - 1]
