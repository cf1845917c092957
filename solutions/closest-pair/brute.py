# Idea: try every pair.
# Time O(n^2), space O(n).
class Solution:
    def closestPair(self, points: List[List[int]]) -> int:
        pairs = combinations(points, 2)
        return min((x1 - x2) ** 2 + (y1 - y2) ** 2 for (x1, y1), (x2, y2) in pairs)
