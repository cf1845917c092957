# Mistake: it sorts the values, and returns positions in the sorted array.
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        nums.sort()
        low, high = 0, len(nums) - 1
        while nums[low] + nums[high] != target:
            if nums[low] + nums[high] < target:
                low += 1
            else:
                high -= 1
        return [low, high]
