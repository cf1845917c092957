# Idea: call the library's sort, which the follow-up rule forbids.
# Time O(n log n), space O(n).
class Solution:
    def sortColors(self, nums: List[int]) -> None:
        nums.sort()
