# Idea: a new value doubles the subsets, since each old one comes with it and without it.
# Time O(n 2^n), space O(2^n) besides the answer.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        found = [[]]
        for value in nums:
            found += [[*subset, value] for subset in found]
        return found
