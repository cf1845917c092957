# Mistake: only one old entry is removed from the heap, though the next may be old too.
class Solution:
    def maxSlidingWindow(self, nums: List[int], k: int) -> List[int]:
        heap = []
        maxima = []
        for end, value in enumerate(nums):
            heappush(heap, (-value, end))
            if heap[0][1] <= end - k:
                heappop(heap)
            if end >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
