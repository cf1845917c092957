# Mistake: a node is marked after its neighbours have been visited, so a cycle never ends.
class Solution:
    def reachable(self, n: int, doors: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in doors:
            neighbours[a].append(b)
        seen, found = [False] * n, []

        def visit(node):
            if seen[node]:
                return
            for neighbour in neighbours[node]:
                visit(neighbour)
            seen[node] = True
            found.append(node)

        visit(0)
        return found
