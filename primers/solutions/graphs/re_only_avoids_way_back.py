# Mistake: the search avoids only the node that it came from, so it goes round a cycle for ever.
class Solution:
    def reachableTowns(self, n: int, roads: List[List[int]], start: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in roads:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = [False] * n

        def visit(node: int, came_from: int) -> None:
            seen[node] = True
            for next in neighbours[node]:
                if next != came_from:
                    visit(next, node)

        visit(start, -1)
        return [node for node in range(n) if seen[node]]
