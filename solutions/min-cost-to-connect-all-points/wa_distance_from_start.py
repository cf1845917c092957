# Mistake: it builds Dijkstra's tree of shortest paths from the first point, and adds up its links.
class Solution:
    def minCostConnectPoints(self, points: List[List[int]]) -> int:
        inside, total = set(), 0
        heap = [(0, 0, 0)]
        while len(inside) < len(points):
            from_start, link, nearest = heappop(heap)
            if nearest in inside:
                continue
            inside.add(nearest)
            total += link
            x, y = points[nearest]
            for point, (other_x, other_y) in enumerate(points):
                cost = abs(other_x - x) + abs(other_y - y)
                heappush(heap, (from_start + cost, cost, point))
        return total
