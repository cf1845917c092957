# Idea: move the end on by one, then move the start on until the window is valid again.
# Time O(n), space O(1).
class Solution:
    def longestStay(self, costs: List[int], budget: int) -> int:
        total = 0  # What must you know about the window?
        start = longest = 0
        for end in range(len(costs)):
            total += costs[end]  # An item enters.
            while total > budget:  # Does the window break the rule?
                total -= costs[start]  # An item leaves.
                start += 1
            longest = max(longest, end - start + 1)  # The window is valid: use it.
        return longest
