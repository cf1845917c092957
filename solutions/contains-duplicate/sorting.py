# Idea: sorting makes equal values neighbours.
# Time O(n log n), space O(n).
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        return any(first == second for first, second in pairwise(sorted(nums)))
