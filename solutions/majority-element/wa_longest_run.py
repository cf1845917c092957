# Mistake: the count starts again at each new value, so it finds the longest run.
class Solution:
    def majorityElement(self, nums: List[int]) -> int:
        best, longest, run = nums[0], 1, 1
        for before, value in pairwise(nums):
            run = run + 1 if value == before else 1
            if run > longest:
                best, longest = value, run
        return best
