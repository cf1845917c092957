# Mistake: prefix[last] stops before the last day, which the query includes.
class Solution:
    def rangeTotals(self, nums: List[int], queries: List[List[int]]) -> List[int]:
        prefix = [0] * (len(nums) + 1)
        for i in range(len(nums)):
            prefix[i + 1] = prefix[i] + nums[i]
        return [prefix[last] - prefix[first] for first, last in queries]
