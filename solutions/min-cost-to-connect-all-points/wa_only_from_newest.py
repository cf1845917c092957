# Mistake: older links are forgotten, so each point is linked to the one that joined just before it.
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        outside = list(range(len(points)))
        cheapest = [inf] * len(points)
        cheapest[0] = 0
        total = 0
        while outside:
            nearest = min(outside, key=lambda point: cheapest[point])
            outside.remove(nearest)
            total += cheapest[nearest]
            x, y = points[nearest]
            for point in outside:
                cost = abs(points[point][0] - x) + abs(points[point][1] - y)
                cheapest[point] = cost
        return total
