# Mistake: the edge's own ends are linked, and not their roots, which overwrites an earlier link.
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        parent = list(range(n))

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        components = n
        for a, b in edges:
            first, second = root_of(a), root_of(b)
            if first != second:
                parent[a] = b
                components -= 1
        return components
