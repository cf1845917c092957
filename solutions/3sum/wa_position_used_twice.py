# Mistake: the pointers may meet, so one position supplies two values of a triple.
class Solution:
    def threeSum(self, nums: List[int]) -> List[List[int]]:
        nums.sort()
        triples = []
        for first in range(len(nums)):
            if first > 0 and nums[first] == nums[first - 1]:
                continue
            left, right = first + 1, len(nums) - 1
            while left <= right:
                total = nums[first] + nums[left] + nums[right]
                if total < 0:
                    left += 1
                elif total > 0:
                    right -= 1
                else:
                    triples.append([nums[first], nums[left], nums[right]])
                    used = nums[left]
                    while left <= right and nums[left] == used:
                        left += 1
        return triples
