# Idea: keep the k largest values so far in a min-heap, whose top is the k-th largest.
# Time O(n log k), space O(k).
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        heap = []
        for value in nums:
            heappush(heap, value)
            if len(heap) > k:
                heappop(heap)
        return heap[0]
