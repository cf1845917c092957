# Mistake: the last item of the heap's array is taken for its largest.
class Solution:
    def closingTime(self, durations: List[int], tills: int) -> int:
        heap = [0] * tills
        for duration in durations:
            heappush(heap, heappop(heap) + duration)
        return heap[-1]
