# Mistake: the window is measured while it may still break the rule.
class Solution:
    def longestStay(self, costs: List[int], budget: int) -> int:
        total = 0
        start = longest = 0
        for end in range(len(costs)):
            total += costs[end]
            longest = max(longest, end - start + 1)
            while total > budget:
                total -= costs[start]
                start += 1
        return longest
