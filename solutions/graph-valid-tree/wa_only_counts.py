# Mistake: n - 1 edges that touch every node are taken for a tree, though they may be in two parts.
class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        touched = {node for edge in edges for node in edge}
        return n == 1 or (len(edges) == n - 1 and len(touched) == n)
