# Idea: keep every number, and sort them all for each answer.
# Time O(n log n) for each call with n numbers so far, space O(n).
class KthLargest:
    def __init__(self, k: int, nums: List[int]) -> None:
        self.k = k
        self.numbers = list(nums)

    def add(self, val: int) -> int:
        self.numbers.append(val)
        return sorted(self.numbers)[-self.k]
