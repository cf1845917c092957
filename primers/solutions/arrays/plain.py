# Idea: store the total before each index; a range's total is the difference of two of those.
# Time O(n + q) for q queries, space O(n) besides the answer.
class Solution:
    def rangeTotals(self, nums: List[int], queries: List[List[int]]) -> List[int]:
        prefix = [0] * (len(nums) + 1)  # What is true of no values at all?
        for i in range(len(nums)):
            prefix[i + 1] = prefix[i] + nums[i]  # How does one more value change it?
        totals = []
        for first, last in queries:
            totals.append(prefix[last + 1] - prefix[first])  # How does it give an answer?
        return totals
