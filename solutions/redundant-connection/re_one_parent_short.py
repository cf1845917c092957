# Mistake: the nodes are numbered from 1, so n places leave none for node n.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        parent = list(range(len(edges)))

        def root_of(node: int) -> int:
            return node if parent[node] == node else root_of(parent[node])

        for a, b in edges:
            if root_of(a) == root_of(b):
                return [a, b]
            parent[root_of(a)] = root_of(b)
        return []
