# Idea: a tree has n - 1 edges, and none joins two nodes that are already connected (union-find).
# Time O(n log n), space O(n).
class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        parent = list(range(n))

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        for a, b in edges:
            first, second = root_of(a), root_of(b)
            if first == second:
                return False
            parent[first] = second
        return True
