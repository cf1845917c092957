# Idea: read from a copy, and write each value k places further on.
# Time O(n), space O(n).
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        before = nums.copy()
        for i, value in enumerate(before):
            nums[(i + k) % len(nums)] = value
