# Idea: take the exclusive or of all the values. Each pair cancels, and the single value remains.
# Time O(n), space O(1).
class Solution:
    def singleNumber(self, nums: List[int]) -> int:
        single = 0
        for value in nums:
            single ^= value
        return single
