# Idea: a max-heap of the lower half and a min-heap of the upper half have the middle on top.
# Time O(log n) to add and O(1) to ask, space O(n).
class MedianFinder:
    def __init__(self) -> None:
        # The lower half is negated, since heapq keeps the smallest on top.
        self.lower = []
        self.upper = []

    def addNum(self, num: int) -> None:
        # Passing through the lower half keeps the halves in order, whatever num is.
        heappush(self.lower, -num)
        heappush(self.upper, -heappop(self.lower))
        if len(self.upper) > len(self.lower):
            heappush(self.lower, -heappop(self.upper))

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (-self.lower[0] + self.upper[0]) / 2
