# Mistake: the top item is changed where it is, and the heap is never repaired.
class Solution:
    def closingTime(self, durations: List[int], tills: int) -> int:
        heap = [0] * tills
        for duration in durations:
            heap[0] += duration
        return max(heap)
