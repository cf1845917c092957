# Idea: Bellman-Ford. Relax every edge, round after round, until no distance improves.
# Time O(n m) for n nodes and m edges, space O(n).
class Solution:
    def shortestPaths(self, n: int, edges: List[List[int]], source: int) -> List[int]:
        distance = [inf] * n
        distance[source] = 0
        improved = True
        while improved:
            improved = False
            for u, v, weight in edges:
                if distance[u] + weight < distance[v]:
                    distance[v] = distance[u] + weight
                    improved = True
        return [-1 if length == inf else length for length in distance]
