# Mistake: equal stones are removed in pairs at the start, although they may never meet.
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        heap = [-weight for weight, count in Counter(stones).items() if count % 2]
        heapify(heap)
        while len(heap) > 1:
            heappush(heap, heappop(heap) - heappop(heap))
        return -heap[0] if heap else 0
