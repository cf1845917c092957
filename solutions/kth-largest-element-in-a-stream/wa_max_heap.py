# Mistake: the heap has the largest number on top, so it keeps the k smallest.
class KthLargest:
    def __init__(self, k: int, nums: List[int]) -> None:
        self.k = k
        self.largest = []
        for num in nums:
            self.add(num)

    def add(self, val: int) -> int:
        heappush(self.largest, -val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return -self.largest[0]
