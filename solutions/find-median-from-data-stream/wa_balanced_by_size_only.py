# Mistake: a number goes to whichever heap is smaller, so the halves overlap.
class MedianFinder:
    def __init__(self) -> None:
        self.lower = []
        self.upper = []

    def addNum(self, num: int) -> None:
        if len(self.lower) > len(self.upper):
            heappush(self.upper, num)
        else:
            heappush(self.lower, -num)

    def findMedian(self) -> float:
        if len(self.lower) > len(self.upper):
            return -self.lower[0]
        return (self.upper[0] - self.lower[0]) / 2
