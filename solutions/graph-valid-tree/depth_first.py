# Idea: follow the definition. A search from node 0 must meet no node twice, and must reach all.
# Time O(n + e) for e edges, space O(n + e).
class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        neighbours = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        reached = [False] * n

        def has_cycle(node: int, came_from: int) -> bool:
            if reached[node]:
                return True
            reached[node] = True
            return any(has_cycle(other, node) for other in neighbours[node] if other != came_from)

        return not has_cycle(0, -1) and all(reached)
