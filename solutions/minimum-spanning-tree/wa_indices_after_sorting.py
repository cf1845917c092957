# Mistake: the edges themselves are sorted, so the indices no longer match the input.
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        edges.sort(key=lambda edge: edge[2])
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        tree = []
        for index, (u, v, _) in enumerate(edges):
            first, second = find(u), find(v)
            if first != second:
                parent[first] = second
                tree.append(index)
        return tree
