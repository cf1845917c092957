# Mistake: the node gets a new parent in place of its root, and leaves its old set behind.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        parent = list(range(len(edges) + 1))

        def root_of(node: int) -> int:
            return node if parent[node] == node else root_of(parent[node])

        for a, b in edges:
            if root_of(a) == root_of(b):
                return [a, b]
            parent[b] = root_of(a)
        return []
