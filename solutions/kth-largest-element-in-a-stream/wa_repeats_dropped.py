# Mistake: as in a set, a number that is there already is not stored again.
class KthLargest:
    def __init__(self, k: int, nums: List[int]) -> None:
        self.k = k
        self.largest = []
        for num in nums:
            self.add(num)

    def add(self, val: int) -> int:
        if val not in self.largest:
            heappush(self.largest, val)
        if len(self.largest) > self.k:
            heappop(self.largest)
        return self.largest[0]
