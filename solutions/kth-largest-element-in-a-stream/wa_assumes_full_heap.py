# Mistake: a small number is skipped even if the heap has only k - 1 numbers.
class KthLargest:
    def __init__(self, k: int, nums: List[int]) -> None:
        self.k = k
        self.largest = sorted(nums)[-k:]

    def add(self, val: int) -> int:
        if self.largest and val <= self.largest[0]:
            return self.largest[0]
        heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
