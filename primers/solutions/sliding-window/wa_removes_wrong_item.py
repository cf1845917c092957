# Mistake: the start moves first, so the item that is subtracted is not the one that left.
class Solution:
    def longestStay(self, costs: List[int], budget: int) -> int:
        total = 0
        start = longest = 0
        for end in range(len(costs)):
            total += costs[end]
            while total > budget and start < end:
                start += 1
                total -= costs[start]
            if total <= budget:
                longest = max(longest, end - start + 1)
        return longest
