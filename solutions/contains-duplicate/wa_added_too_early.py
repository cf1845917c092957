# Mistake: a value is added to the set before it is looked up, so it finds itself.
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        seen = set()
        for value in nums:
            seen.add(value)
            if value in seen:
                return True
        return False
