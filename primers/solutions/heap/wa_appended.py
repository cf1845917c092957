# Mistake: an item is appended to the list, and never rises to its place.
class Solution:
    def closingTime(self, durations: List[int], tills: int) -> int:
        heap = []
        for _ in range(tills):
            heappush(heap, 0)
        closing = 0
        for duration in durations:
            start = heappop(heap)
            finish = start + duration
            closing = max(closing, finish)
            heap.append(finish)
        return closing
