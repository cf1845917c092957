# Idea: mark each node on entering it, and then visit all its neighbours.
# Time O(n + m) for m doors, space O(n + m).
class Solution:
    def reachable(self, n: int, doors: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in doors:
            neighbours[a].append(b)
        seen, found = [False] * n, []

        def visit(node: int) -> None:
            if seen[node]:
                return
            seen[node] = True  # Mark it before going on.
            found.append(node)  # What is done at a node?
            for neighbour in neighbours[node]:  # What is a neighbour?
                visit(neighbour)

        visit(0)
        return found
