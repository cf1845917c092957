# Idea: the copies start at the lower bound of target, and end just before that of target + 1.
# Time O(log n), space O(1).
class Solution:
    def searchRange(self, nums: List[int], target: int) -> List[int]:
        def first_at_least(value: int) -> int:
            low, high = 0, len(nums)
            while low < high:
                middle = (low + high) // 2
                if nums[middle] >= value:
                    high = middle
                else:
                    low = middle + 1
            return low

        first, end = first_at_least(target), first_at_least(target + 1)
        if first == end:
            return [-1, -1]
        return [first, end - 1]
