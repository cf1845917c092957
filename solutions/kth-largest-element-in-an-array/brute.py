# Idea: sort from largest to smallest, and read place k.
# Time O(n log n), space O(n).
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        return sorted(nums, reverse=True)[k - 1]
