# Mistake: a two-way road is stored at only one of its ends.
class Solution:
    def reachableTowns(self, n: int, roads: List[List[int]], start: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in roads:
            neighbours[a].append(b)
        seen = [False] * n

        def visit(node: int) -> None:
            seen[node] = True
            for next in neighbours[node]:
                if not seen[next]:
                    visit(next)

        visit(start)
        return [node for node in range(n) if seen[node]]
