# Idea: Prim's algorithm. Each point outside the tree remembers its cheapest link to the tree.
# Time O(n^2), space O(n).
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
                cheapest[point] = min(cheapest[point], cost)
        return total
