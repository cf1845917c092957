# Mistake: the find has an "if" where it needs a "while", so it climbs at most two steps.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        parent = list(range(len(edges) + 1))
        size = [1] * len(parent)

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = parent[parent[node]]
            return parent[node]

        for a, b in edges:
            first, second = sorted((root_of(a), root_of(b)), key=lambda root: size[root])
            if first == second:
                return [a, b]
            parent[first] = second
            size[second] += size[first]
        return edges[-1]
