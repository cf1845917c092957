# Idea: try every pair.
# Time O(n^2), space O(n).
class Solution:
    def countInversions(self, nums: List[int]) -> int:
        return sum(first > second for first, second in combinations(nums, 2))
