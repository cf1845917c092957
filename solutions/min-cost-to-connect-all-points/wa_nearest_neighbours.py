# Mistake: each point is linked to its nearest neighbour, which may leave separate groups.
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        links = set()
        for i, (x, y) in enumerate(points):
            others = [(abs(a - x) + abs(b - y), j) for j, (a, b) in enumerate(points) if j != i]
            cost, j = min(others, default=(0, i))
            links.add((cost, min(i, j), max(i, j)))
        return sum(cost for cost, _, _ in links)
