# Mistake: all of nums stays in the heap, and each call pops only one number.
class KthLargest:
    def __init__(self, k: int, nums: List[int]) -> None:
        self.k = k
        self.largest = nums
        heapify(self.largest)

    def add(self, val: int) -> int:
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
