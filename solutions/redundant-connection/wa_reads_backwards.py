# Mistake: the edges are added from the last one back, so the cycle closes at its first edge.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        part = list(range(len(edges) + 1))
        for a, b in reversed(edges):
            if part[a] == part[b]:
                return [a, b]
            part = [part[a] if each == part[b] else each for each in part]
        return []
