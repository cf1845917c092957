# Mistake: when 1 to n are all there, the answer is taken to be n and not n + 1.
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        present = set(nums)
        for wanted in range(1, len(nums) + 1):
            if wanted not in present:
                break
        return wanted
