# Idea: keep the values in a heap with their indices, and remove an old one only when it is on top.
# Time O(n log n), space O(n).
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        heap = []
        maxima = []
        for end, value in enumerate(nums):
            heappush(heap, (-value, end))
            while heap[0][1] <= end - k:
                heappop(heap)
            if end >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
