# Idea: for each customer, look at every till to find the one that is free first.
# Time O(nk) for n customers and k tills, space O(k).
class Solution:
    def closingTime(self, durations: List[int], tills: int) -> int:
        free_at = [0] * tills
        for duration in durations:
            free_at[free_at.index(min(free_at))] += duration
        return max(free_at)
