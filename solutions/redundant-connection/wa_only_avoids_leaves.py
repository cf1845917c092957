# Mistake: an edge that touches no leaf is taken to be on the cycle.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        degree = Counter(node for edge in edges for node in edge)
        return next([a, b] for a, b in reversed(edges) if degree[a] > 1 and degree[b] > 1)
