# Mistake: each number is looked for in the list itself, which scans it again every time.
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        wanted = 1
        while wanted in nums:
            wanted += 1
        return wanted
