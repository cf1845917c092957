# Idea: try each first index to change and each larger value for it, with the rest sorted.
# Time O(n^3 log n), space O(n).
class Solution:
    def nextPermutation(self, nums: List[int]) -> None:
        candidates = (
            [*nums[:i], nums[j], *sorted(nums[i:j] + nums[j + 1 :])]
            for i, j in combinations(range(len(nums)), 2)
            if nums[j] > nums[i]
        )
        nums[:] = min(candidates, default=sorted(nums))
