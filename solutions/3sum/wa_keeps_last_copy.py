# Mistake: a first value is skipped if it equals the next one, so its copies cannot join it.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        triples = []
        for first in range(len(nums)):
            if first + 1 < len(nums) and nums[first] == nums[first + 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left < right:
                total = nums[first] + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([nums[first], nums[left], nums[right]])
                    used = nums[left]
                    while left < right and nums[left] == used:
                        left += 1
        return triples
