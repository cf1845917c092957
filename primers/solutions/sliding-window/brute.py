# Idea: add up every stretch of nights.
# Time O(n^3), space O(n).
class Solution:
    def longestStay(self, costs: List[int], budget: int) -> int:
        longest = 0
        for first, after in combinations(range(len(costs) + 1), 2):
            if sum(costs[first:after]) <= budget:
                longest = max(longest, after - first)
        return longest
