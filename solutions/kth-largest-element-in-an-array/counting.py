# Idea: count each value, and walk down from the largest until k places are used.
# Time O(n + r) for a range of r values, space O(r).
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        lowest = min(nums)
        counts = [0] * (max(nums) - lowest + 1)
        for value in nums:
            counts[value - lowest] += 1
        index = len(counts)
        while k > 0:
            index -= 1
            k -= counts[index]
        return lowest + index
