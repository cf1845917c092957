# Idea: recurse on the books before the last shelf, and remember each result.
# Time O(n k^2), space O(n).
class Solution:
    def lowestBookcase(self, heights: List[int], k: int) -> int:
        @cache
        def best(i: int) -> int:
            if i == 0:
                return 0
            sizes = range(1, min(k, i) + 1)
            return min(best(i - last) + max(heights[i - last : i]) for last in sizes)

        return best(len(heights))
