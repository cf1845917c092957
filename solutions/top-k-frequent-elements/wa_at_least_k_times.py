# Mistake: k is read as the least count, and not as the number of values to return.
class Solution:
    def topKFrequent(self, nums: List[int], k: int) -> List[int]:
        return [value for value, count in Counter(nums).items() if count >= k]
