# Idea: decide the first house. Robbing it rules out both of its neighbours, and a row is left.
# Time O(n), space O(n).
class Solution:
    def rob(self, nums: List[int]) -> int:
        @cache
        def row(start: int, stop: int) -> int:
            if start >= stop:
                return 0
            return max(row(start + 1, stop), nums[start] + row(start + 2, stop))

        return max(nums[0] + row(2, len(nums) - 1), row(1, len(nums)))
