# Idea: solve each prefix of the books once, by trying every size of its last shelf.
# Time O(n k), space O(n).
class Solution:
    def lowestBookcase(self, heights: List[int], k: int) -> int:
        n = len(heights)
        # State: best[i] is the answer for the first i books.
        best = [inf] * (n + 1)
        best[0] = 0  # Base case.
        for i in range(1, n + 1):  # Order: smaller states first.
            cost = 0
            for last in range(1, min(k, i) + 1):  # Every last choice.
                cost = max(cost, heights[i - last])
                best[i] = min(best[i], best[i - last] + cost)  # Recurrence.
        return best[n]  # Answer.
