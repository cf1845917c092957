# Idea: keep the largest and the smallest product that end here, since a negative value swaps them.
# Time O(n), space O(1).
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = nums[0]
        largest = smallest = 1
        for value in nums:
            if value < 0:
                largest, smallest = smallest, largest
            largest = max(value, largest * value)
            smallest = min(value, smallest * value)
            best = max(best, largest)
        return best
