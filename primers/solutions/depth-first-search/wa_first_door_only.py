# Mistake: the loop returns after its first neighbour.
class Solution:
    def reachable(self, n: int, doors: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in doors:
            neighbours[a].append(b)
        seen, found = [False] * n, []

        def visit(node):
            if seen[node]:
                return
            seen[node] = True
            found.append(node)
            for neighbour in neighbours[node]:
                return visit(neighbour)

        visit(0)
        return found
