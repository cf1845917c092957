# Mistake: there is no entry for the empty prefix, so a range from day 0 reads index -1.
class Solution:
    def rangeTotals(self, nums: List[int], queries: List[List[int]]) -> List[int]:
        prefix = list(accumulate(nums))
        return [prefix[last] - prefix[first - 1] for first, last in queries]
