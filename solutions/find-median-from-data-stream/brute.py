# Idea: insert each number at its place in one sorted array.
# Time O(n) to add and O(1) to ask, space O(n).
class MedianFinder:
    def __init__(self) -> None:
        self.numbers = []

    def addNum(self, num: int) -> None:
        insort(self.numbers, num)

    def findMedian(self) -> float:
        count = len(self.numbers)
        return (self.numbers[(count - 1) // 2] + self.numbers[count // 2]) / 2
