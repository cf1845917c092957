# Mistake: the heap starts with k zeros, which negative values never replace.
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        heap = [0] * k
        for value in nums:
            heappushpop(heap, value)
        return heap[0]
