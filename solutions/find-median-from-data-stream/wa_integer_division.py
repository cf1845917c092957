# Mistake: the mean of the two middle numbers is rounded to an integer.
class MedianFinder:
    def __init__(self) -> None:
        self.numbers = []

    def addNum(self, num: int) -> None:
        insort(self.numbers, num)

    def findMedian(self) -> float:
        count = len(self.numbers)
        return (self.numbers[(count - 1) // 2] + self.numbers[count // 2]) // 2
