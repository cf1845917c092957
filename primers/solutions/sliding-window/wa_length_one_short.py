# Mistake: the length leaves out one of the window's two ends.
class Solution:
    def longestStay(self, costs: List[int], budget: int) -> int:
        total = 0
        start = longest = 0
        for end in range(len(costs)):
            total += costs[end]
            while total > budget:
                total -= costs[start]
                start += 1
            longest = max(longest, end - start)
        return longest
