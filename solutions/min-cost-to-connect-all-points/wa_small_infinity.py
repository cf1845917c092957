# Mistake: its "infinity" covers the distance along one axis, but a link pays for both.
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        outside = list(range(len(points)))
        cheapest = [2 * 10**6 + 1] * len(points)
        cheapest[0] = 0
        total = 0
        while outside:
            nearest = min(outside, key=lambda point: cheapest[point])
            outside.remove(nearest)
            total += cheapest[nearest]
            x, y = points[nearest]
            for point in outside:
                cost = abs(points[point][0] - x) + abs(points[point][1] - y)
                cheapest[point] = min(cheapest[point], cost)
        return total
