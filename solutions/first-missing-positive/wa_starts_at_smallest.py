# Mistake: the search starts at the smallest positive value in the array, and not at 1.
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        present = {value for value in nums if value > 0}
        wanted = min(present, default=1)
        while wanted in present:
            wanted += 1
        return wanted
