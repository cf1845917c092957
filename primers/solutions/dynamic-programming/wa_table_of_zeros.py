# Mistake: the table starts at 0, which is lower than every real total.
class Solution:
    def lowestBookcase(self, heights: List[int], k: int) -> int:
        n = len(heights)
        best = [0] * (n + 1)
        for i in range(1, n + 1):
            cost = 0
            for last in range(1, min(k, i) + 1):
                cost = max(cost, heights[i - last])
                best[i] = min(best[i], best[i - last] + cost)
        return best[n]
