# Idea: Kruskal's algorithm. Take the links from the cheapest, if they join two different groups.
# Time O(n^2 log n), space O(n^2).
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        links = sorted(
            (abs(x1 - x2) + abs(y1 - y2), i, j)
            for j, (x2, y2) in enumerate(points)
            for i, (x1, y1) in enumerate(points[:j])
        )
        group = list(range(len(points)))
        total = 0
        for cost, i, j in links:
            if group[i] != group[j]:
                total += cost
                group = [group[j] if each == group[i] else each for each in group]
        return total
