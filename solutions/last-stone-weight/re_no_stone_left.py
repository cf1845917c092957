# Mistake: the top is read even when the last two stones have destroyed each other.
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        heap = [-weight for weight in stones]
        heapify(heap)
        while len(heap) > 1:
            difference = heappop(heap) - heappop(heap)
            if difference:
                heappush(heap, difference)
        return -heap[0]
