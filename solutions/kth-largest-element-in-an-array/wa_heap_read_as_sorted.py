# Mistake: the heap's array is read as if it were sorted.
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        heap = [-value for value in nums]
        heapify(heap)
        return -heap[k - 1]
