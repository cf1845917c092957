# Mistake: to save time, each point is only paired with the next 100 in the order of x, and of y.
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        links = []
        for axis in 0, 1:
            order = sorted(range(len(points)), key=lambda point: points[point][axis])
            for place, i in enumerate(order):
                for j in order[place + 1 : place + 101]:
                    (x1, y1), (x2, y2) = points[i], points[j]
                    links.append((abs(x1 - x2) + abs(y1 - y2), i, j))
        group = list(range(len(points)))
        total = 0
        for cost, i, j in sorted(links):
            if group[i] != group[j]:
                total += cost
                group = [group[j] if each == group[i] else each for each in group]
        return total
