# Mistake: the heap's pairs begin with the value, so it keeps the largest values.
class Solution:
    def topKFrequent(self, nums: List[int], k: int) -> List[int]:
        heap = []
        for value, count in Counter(nums).items():
            heappush(heap, (value, count))
            if len(heap) > k:
                heappop(heap)
        return [value for value, _ in heap]
