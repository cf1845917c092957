# Mistake: the best starts at 0, which is more than a single negative value can give.
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = 0
        largest = smallest = 1
        for value in nums:
            options = value, largest * value, smallest * value
            largest, smallest = max(options), min(options)
            best = max(best, largest)
        return best
