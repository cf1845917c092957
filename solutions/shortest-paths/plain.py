# Idea: Dijkstra's algorithm. The smallest distance in the heap is final, so go on from its node.
# Time O(n + m log m) for n nodes and m edges, space O(n + m).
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
            if length > distance[node]:
                continue  # A shorter path was found after this pair was pushed.
            for neighbour, weight in edges_from[node]:
                if distance[neighbour] == -1 or length + weight < distance[neighbour]:
                    distance[neighbour] = length + weight
                    heappush(heap, (distance[neighbour], neighbour))
        return distance
