# Mistake: a node is linked in place of its root, so the rest of its group is left behind.
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        order = sorted(range(len(edges)), key=lambda index: edges[index][2])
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
                parent[u] = second
                tree.append(index)
        return tree
