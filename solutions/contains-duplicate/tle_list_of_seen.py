# Mistake: the passed values are kept in a list, so each look-up scans them all.
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        seen = []
        for value in nums:
            if value in seen:
                return True
            seen.append(value)
        return False
