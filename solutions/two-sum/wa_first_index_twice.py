# Mistake: the indices are recovered by value, so two equal values give one index twice.
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        seen = set()
        for value in nums:
            if target - value in seen:
                return [nums.index(target - value), nums.index(value)]
            seen.add(value)
        return []
