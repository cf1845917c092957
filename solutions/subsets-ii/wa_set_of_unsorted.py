# Mistake: the set holds unsorted tuples, so it keeps one subset in several orders.
class Solution:
    def subsetsWithDup(self, nums: List[int]) -> List[List[int]]:
        found = {()}
        for value in nums:
            found |= {subset + (value,) for subset in found}
        return [list(subset) for subset in sorted(found)]
