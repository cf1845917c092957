# Idea: a graph with n - 1 edges is a tree exactly when one search reaches every node.
# Time O(n), space O(n).
class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        if len(edges) != n - 1:
            return False
        neighbours = [set() for _ in range(n)]
        for a, b in edges:
            neighbours[a].add(b)
            neighbours[b].add(a)
        seen, stack = {0}, [0]
        while stack:
            found = neighbours[stack.pop()] - seen
            seen |= found
            stack += found
        return len(seen) == n
