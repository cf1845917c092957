# Mistake: one edge is kept for each pair of nodes, so a later edge replaces a lighter one.
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        index_of = {(min(u, v), max(u, v)): index for index, (u, v, _) in enumerate(edges)}
        order = sorted(index_of.values(), key=lambda index: edges[index][2])
        parent = list(range(n))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        tree = []
        for index in order:
            u, v, _ = edges[index]
            first, second = find(u), find(v)
            if first != second:
                parent[first] = second
                tree.append(index)
        return tree
