# Mistake: the test is strict, so a target that is there gets the index after its own.
class Solution:
    def searchInsert(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] > target:
                high = middle
            else:
                low = middle + 1
        return low
