# Idea: keep the k most frequent values so far in a min-heap, with the weakest on top.
# Time O(n + d log k) for d different values, space O(d).
class Solution:
    def topKFrequent(self, nums: List[int], k: int) -> List[int]:
        heap = []
        for value, count in Counter(nums).items():
            heappush(heap, (count, value))
            if len(heap) > k:
                heappop(heap)
        return [value for _, value in heap]
