# Mistake: the pivot takes only one place, however many copies of it there are.
class Solution:
    def findKthLargest(self, nums: List[int], k: int) -> int:
        pivot = nums[len(nums) // 2]
        larger = [value for value in nums if value > pivot]
        smaller = [value for value in nums if value < pivot]
        if k <= len(larger):
            return self.findKthLargest(larger, k)
        if k > len(larger) + 1 and smaller:
            return self.findKthLargest(smaller, k - len(larger) - 1)
        return pivot
