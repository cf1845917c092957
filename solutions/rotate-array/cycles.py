# Idea: carry each value straight to its place, along each of the gcd(n, k) cycles.
# Time O(n), space O(1).
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        n = len(nums)
        cycles = gcd(n, k)
        for start in range(cycles):
            at, carried = start, nums[start]
            for _ in range(n // cycles):
                at = (at + k) % n
                nums[at], carried = carried, nums[at]
