# Idea: list each node's neighbours, and search from the start, entering each node only once.
# Time O(n + m) for m roads, space O(n + m).
class Solution:
    def reachableTowns(self, n: int, roads: List[List[int]], start: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in roads:  # What are the edges?
            neighbours[a].append(b)
            neighbours[b].append(a)  # Leave this out if they are directed.
        seen = [False] * n

        def visit(node: int) -> None:
            seen[node] = True  # Mark first. Any other work on the node goes here.
            for next in neighbours[node]:
                if not seen[next]:
                    visit(next)

        visit(start)  # Where does the search start?
        return [node for node in range(n) if seen[node]]
