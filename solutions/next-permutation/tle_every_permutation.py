# Mistake: every permutation is tried, and there are n! of them.
class Solution:
    def nextPermutation(self, nums: List[int]) -> None:
        current = tuple(nums)
        later = (each for each in permutations(nums) if each > current)
        nums[:] = min(later, default=sorted(nums))
