# Mistake: a value that is left out is replaced by 0, so a real 0 is dropped too.
class Solution:
    def subsets(self, nums: List[int]) -> List[List[int]]:
        rows = product(*[(0, value) for value in nums])
        return [[value for value in row if value] for row in rows]
