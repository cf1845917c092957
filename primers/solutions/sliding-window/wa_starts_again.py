# Mistake: a window that breaks the rule is thrown away, though its later part is still of use.
class Solution:
    def longestStay(self, costs: List[int], budget: int) -> int:
        total = 0
        start = longest = 0
        for end in range(len(costs)):
            total += costs[end]
            if total > budget:
                start, total = end, costs[end]
            while total > budget:
                total -= costs[start]
                start += 1
            longest = max(longest, end - start + 1)
        return longest
