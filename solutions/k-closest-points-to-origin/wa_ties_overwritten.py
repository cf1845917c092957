# Mistake: each distance maps to one point, so points that are equally far overwrite each other.
class Solution:
    def kClosest(self, points: List[List[int]], k: int) -> List[List[int]]:
        point_at = {x * x + y * y: [x, y] for x, y in points}
        return [point_at[squared] for squared in nsmallest(k, point_at)]
