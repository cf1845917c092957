# Mistake: every edge is taken to join two components, though an edge that closes a cycle does not.
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        return max(1, n - len(edges))
