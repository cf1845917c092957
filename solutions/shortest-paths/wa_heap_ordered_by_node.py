# Mistake: the heap holds (node, length), so the lowest node is finished first, not the nearest.
class Solution:
    def shortestPaths(self, n: int, edges: List[List[int]], source: int) -> List[int]:
        edges_from = [[] for _ in range(n)]
        for u, v, weight in edges:
            edges_from[u].append((v, weight))
        distance = [-1] * n
        distance[source] = 0
        heap, finished = [(source, 0)], set()
        while heap:
            node, length = heappop(heap)
            if node in finished:
                continue
            finished.add(node)
            for neighbour, weight in edges_from[node]:
                if distance[neighbour] == -1 or length + weight < distance[neighbour]:
                    distance[neighbour] = length + weight
                    heappush(heap, (neighbour, distance[neighbour]))
        return distance
