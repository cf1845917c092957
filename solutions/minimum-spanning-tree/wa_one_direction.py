# Mistake: Prim's algorithm stores each edge at its first node only, as if it were directed.
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        edges_at = [[] for _ in range(n)]
        for index, (u, v, weight) in enumerate(edges):
            edges_at[u].append((weight, v, index))
        reached = [False] * n
        reached[0] = True
        heap, tree = sorted(edges_at[0]), []
        while heap:
            _, node, index = heappop(heap)
            if reached[node]:
                continue
            reached[node] = True
            tree.append(index)
            for weight, neighbour, index in edges_at[node]:
                if not reached[neighbour]:
                    heappush(heap, (weight, neighbour, index))
        return tree
