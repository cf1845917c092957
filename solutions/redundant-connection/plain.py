# Idea: the cycle's last edge is the one whose ends the earlier edges connect (union-find).
# Time O(n α(n)), which is almost linear; space O(n).
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        parent = list(range(len(edges) + 1))
        size = [1] * len(parent)

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        for a, b in edges:
            first, second = root_of(a), root_of(b)
            if first == second:
                return [a, b]
            if size[first] > size[second]:
                first, second = second, first
            parent[first] = second
            size[second] += size[first]
        return []
