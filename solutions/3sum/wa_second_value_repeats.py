# Mistake: repeats of the first value are skipped, but not those of the second.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        triples = []
        for i, first in enumerate(nums):
            if first > 0 or (i and first == nums[i - 1]):
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = first + nums[left] + nums[right]
                if total == 0:
                    triples.append([first, nums[left], nums[right]])
                if total <= 0:
                    left += 1
                if total >= 0:
                    right -= 1
        return triples
