# Idea: the target's place is after all the smaller values, so count them.
# Time O(n), space O(1).
class Solution:
    def searchInsert(self, nums: List[int], target: int) -> int:
        return sum(value < target for value in nums)
