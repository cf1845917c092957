# Idea: rank the values below nums[0] after all the others, and the array is sorted again.
# Time O(log n), space O(1).
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        def rank(value):
            return value < nums[0], value

        place = bisect_left(nums, rank(target), key=rank)
        return place if place < len(nums) and nums[place] == target else -1
