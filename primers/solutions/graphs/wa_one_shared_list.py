# Mistake: multiplying a list repeats one inner list, so all the nodes share their neighbours.
class Solution:
    def reachableTowns(self, n: int, roads: List[List[int]], start: int) -> List[int]:
        neighbours = [[]] * n
        for a, b in roads:
            neighbours[a].append(b)
            neighbours[b].append(a)
        seen = [False] * n

        def visit(node: int) -> None:
            seen[node] = True
            for next in neighbours[node]:
                if not seen[next]:
                    visit(next)

        visit(start)
        return [node for node in range(n) if seen[node]]
