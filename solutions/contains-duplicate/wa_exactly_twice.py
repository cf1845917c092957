# Mistake: it looks for a count of exactly two, and misses a value that occurs more often.
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        return 2 in Counter(nums).values()
