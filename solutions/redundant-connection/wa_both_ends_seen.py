# Mistake: two nodes that have both been seen are taken to be connected.
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        seen = set()
        for a, b in edges:
            if a in seen and b in seen:
                return [a, b]
            seen.update((a, b))
        return []
