# Idea: sort the indices by value, and close in from both ends until the sum is right.
# Time O(n log n), space O(n).
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        order = sorted(range(len(nums)), key=lambda i: nums[i])
        low, high = 0, len(nums) - 1
        while (total := nums[order[low]] + nums[order[high]]) != target:
            if total < target:
                low += 1
            else:
                high -= 1
        return [order[low], order[high]]
