# Mistake: the heap gets the length of the whole path, as in Dijkstra's algorithm.
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        edges_at = [[] for _ in range(n)]
        for index, (u, v, weight) in enumerate(edges):
            edges_at[u].append((weight, v, index))
            edges_at[v].append((weight, u, index))
        reached = [False] * n
        reached[0] = True
        heap, tree = sorted(edges_at[0]), []
        while heap:
            length, node, index = heappop(heap)
            if reached[node]:
                continue
            reached[node] = True
            tree.append(index)
            for weight, neighbour, index in edges_at[node]:
                if not reached[neighbour]:
                    heappush(heap, (length + weight, neighbour, index))
        return tree
