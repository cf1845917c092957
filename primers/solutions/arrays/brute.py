# Idea: add up each range afresh.
# Time O(n q) for q queries, space O(1) besides the answer.
class Solution:
    def rangeTotals(self, nums: List[int], queries: List[List[int]]) -> List[int]:
        totals = []
        for first, last in queries:
            total = 0
            for i in range(first, last + 1):
                total += nums[i]
            totals.append(total)
        return totals
