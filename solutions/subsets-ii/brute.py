# Idea: list every choice of items in sorted order, and let a set drop the repeats.
# Time O(n 2^n), space O(n 2^n).
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        sizes = range(len(nums) + 1)
        found = {subset for size in sizes for subset in combinations(sorted(nums), size)}
        return [list(subset) for subset in found]
