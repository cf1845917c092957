# Mistake: the heap starts with k zeros, which beat any negative number.
class KthLargest:
    def __init__(self, k: int, nums: List[int]) -> None:
        self.k = k
        self.largest = [0] * k
        for num in nums:
            self.add(num)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
