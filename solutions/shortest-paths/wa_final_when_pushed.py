# Mistake: a node's distance is fixed when it is pushed, though a shorter path may come later.
class Solution:
    def shortestPaths(self, n: int, edges: List[List[int]], source: int) -> List[int]:
        edges_from = [[] for _ in range(n)]
        for u, v, weight in edges:
            edges_from[u].append((v, weight))
        distance = [-1] * n
        distance[source] = 0
        heap = [(0, source)]
        while heap:
            length, node = heappop(heap)
            for neighbour, weight in edges_from[node]:
                if distance[neighbour] == -1:
                    distance[neighbour] = length + weight
                    heappush(heap, (distance[neighbour], neighbour))
        return distance
