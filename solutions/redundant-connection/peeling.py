# Idea: remove leaves until only the cycle is left, and return the last edge that remains.
# Time O(n), space O(n).
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        neighbours = defaultdict(set)
        for a, b in edges:
            neighbours[a].add(b)
            neighbours[b].add(a)
        leaves = [node for node in neighbours if len(neighbours[node]) == 1]
        while leaves:
            leaf = leaves.pop()
            inner = neighbours[leaf].pop()
            neighbours[inner].remove(leaf)
            if len(neighbours[inner]) == 1:
                leaves.append(inner)
        return next([a, b] for a, b in reversed(edges) if b in neighbours[a])
