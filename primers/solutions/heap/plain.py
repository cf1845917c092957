# Idea: keep the times at which the tills become free in a min-heap, and always use the earliest.
# Time O((n + k) log k) for n customers and k tills, space O(k).
class Solution:
    def closingTime(self, durations: List[int], tills: int) -> int:
        heap = []
        for _ in range(tills):
            heappush(heap, 0)  # What are the first candidates?
        closing = 0
        for duration in durations:
            start = heappop(heap)  # Take the best candidate.
            finish = start + duration  # Use it.
            closing = max(closing, finish)
            heappush(heap, finish)  # Which new candidates does that give?
        return closing
