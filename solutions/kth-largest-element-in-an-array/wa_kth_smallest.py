# Mistake: k pops from a min-heap of all the values give the k-th smallest.
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        heapify(nums)
        for _ in range(k - 1):
            heappop(nums)
        return nums[0]
