# Idea: play the rounds, with the stones in a max-heap so that the heaviest is always on top.
# Time O(n log n), space O(n).
class Solution:
    def lastStoneWeight(self, stones: List[int]) -> int:
        # heapq keeps the smallest item on top, so the weights are negated.
        heap = [-weight for weight in stones]
        heapify(heap)
        while len(heap) > 1:
            heaviest = -heappop(heap)
            second = -heappop(heap)
            if heaviest > second:
                heappush(heap, -(heaviest - second))
        return -heap[0] if heap else 0
