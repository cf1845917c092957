# Mistake: the distance is measured as |x| + |y|.
class Solution:
    def kClosest(self, points: List[List[int]], k: int) -> List[List[int]]:
        return nsmallest(k, points, key=lambda point: abs(point[0]) + abs(point[1]))
