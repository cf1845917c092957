# Mistake: only neighbours are compared, though the array is not sorted.
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        return any(nums[i] == nums[i - 1] for i in range(1, len(nums)))
