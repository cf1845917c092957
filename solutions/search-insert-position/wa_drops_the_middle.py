# Mistake: a middle that passes the test is dropped, although it may be the answer.
class Solution:
    def searchInsert(self, nums: List[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:
                high = middle - 1
            else:
                low = middle + 1
        return low
