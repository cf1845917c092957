# Mistake: the search walks back along the edge that it came by, and takes that for a cycle.
class Solution:
    def validTree(self, n: int, edges: List[List[int]]) -> bool:
        neighbours = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        reached = [False] * n

        def has_cycle(node: int) -> bool:
            if reached[node]:
                return True
            reached[node] = True
            return any(has_cycle(other) for other in neighbours[node])

        return not has_cycle(0) and all(reached)
