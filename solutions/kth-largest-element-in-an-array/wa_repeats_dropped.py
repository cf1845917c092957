# Mistake: a set drops the repeats, although each of them takes a place.
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        return nlargest(k, set(nums))[-1]
