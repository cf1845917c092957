# Idea: start with n components; an edge between two different ones makes them one (union-find).
# Time O(n + e log n) for e edges, space O(n).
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
                parent[first] = second
                components -= 1
        return components
