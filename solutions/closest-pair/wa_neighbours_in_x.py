# Mistake: only neighbours in the order of x are compared, as if the points were on a line.
class Solution:
    def closestPair(self, points: List[List[int]]) -> int:
        pairs = pairwise(sorted(points))
        return min((x1 - x2) ** 2 + (y1 - y2) ** 2 for (x1, y1), (x2, y2) in pairs)
