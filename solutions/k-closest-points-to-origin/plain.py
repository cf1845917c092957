# Idea: keep the k closest points so far in a max-heap, whose top is the one to drop.
# Time O(n log k), space O(k).
class Solution:
    def kClosest(self, points: List[List[int]], k: int) -> List[List[int]]:
        heap = []
        for x, y in points:
            squared = x * x + y * y
            # heapq keeps the smallest item on top, so the square is negated.
            heappush(heap, (-squared, x, y))
            if len(heap) > k:
                heappop(heap)
        return [[x, y] for _, x, y in heap]
