# Mistake: the distance is cut to an integer, so different distances tie.
class Solution:
    def kClosest(self, points: List[List[int]], k: int) -> List[List[int]]:
        return nsmallest(k, points, key=lambda point: int(sqrt(point[0] ** 2 + point[1] ** 2)))
