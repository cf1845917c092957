# Idea: the minimum is the first value that is below nums[0], or nums[0] itself if there is none.
# Time O(log n), space O(1).
class Solution:
    def findMin(self, nums: List[int]) -> int:
        place = bisect_left(nums, True, key=lambda value: value < nums[0])
        return nums[place % len(nums)]
