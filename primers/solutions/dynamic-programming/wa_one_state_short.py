# Mistake: it returns best[n - 1], as if a state were the index of a book and not a count of books.
class Solution:
    def lowestBookcase(self, heights: List[int], k: int) -> int:
        n = len(heights)
        best = [0] + [inf] * n
        for i in range(1, n + 1):
            cost = 0
            for last in range(1, min(k, i) + 1):
                cost = max(cost, heights[i - last])
                best[i] = min(best[i], best[i - last] + cost)
        return best[n - 1]
