# Idea: try every set of places at which to start a new shelf.
# Time O(n 2^n), space O(n).
class Solution:
    def lowestBookcase(self, heights: List[int], k: int) -> int:
        n = len(heights)
        lowest = sum(heights)
        for count in range(n):
            for cuts in combinations(range(1, n), count):
                shelves = [heights[a:b] for a, b in pairwise((0, *cuts, n))]
                if max(map(len, shelves)) <= k:
                    lowest = min(lowest, sum(map(max, shelves)))
        return lowest
