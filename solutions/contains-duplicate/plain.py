# Idea: keep the values already passed in a hash set; a value that is there already is a repeat.
# Time O(n), space O(n).
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        seen = set()
        for value in nums:
            if value in seen:
                return True
            seen.add(value)
        return False
