# Idea: sort all the points by the square of their distance, and take the first k.
# Time O(n log n), space O(n).
class Solution:
    def kClosest(self, points: List[List[int]], k: int) -> List[List[int]]:
        return sorted(points, key=lambda point: point[0] ** 2 + point[1] ** 2)[:k]
