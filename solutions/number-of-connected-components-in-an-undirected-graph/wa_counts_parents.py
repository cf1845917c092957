# Mistake: it counts the different parents, but a node's parent need not be its root.
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        parent = list(range(n))

        def root_of(node):
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        for a, b in edges:
            parent[root_of(a)] = root_of(b)
        return len(set(parent))
