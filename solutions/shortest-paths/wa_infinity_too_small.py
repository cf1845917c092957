# Mistake: 0x3F3F3F3F stands for infinity, but two edges can already be longer than that.
class Solution:
    def shortestPaths(self, n: int, edges: List[List[int]], source: int) -> List[int]:
        edges_from = [[] for _ in range(n)]
        for u, v, weight in edges:
            edges_from[u].append((v, weight))
        infinity = 0x3F3F3F3F
        distance = [infinity] * n
        distance[source] = 0
        heap = [(0, source)]
        while heap:
            length, node = heappop(heap)
            if length > distance[node]:
                continue
            for neighbour, weight in edges_from[node]:
                if length + weight < distance[neighbour]:
                    distance[neighbour] = length + weight
                    heappush(heap, (distance[neighbour], neighbour))
        return [-1 if length == infinity else length for length in distance]
