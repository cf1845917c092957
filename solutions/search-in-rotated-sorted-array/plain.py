# Idea: one side of the middle is always sorted, and its ends tell whether the target can be in it.
# Time O(log n), space O(1).
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            left_is_sorted = nums[low] <= nums[middle]
            if left_is_sorted:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = target < nums[middle] or nums[high] < target
            if go_left:
                high = middle - 1
            else:
                low = middle + 1
        return -1
