# Mistake: each edge is stored in one direction only.
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        neighbours = defaultdict(list)
        for a, b in edges:
            neighbours[a].append(b)
        seen = set()

        def visit(node):
            if node in seen:
                return 0
            seen.add(node)
            for other in neighbours[node]:
                visit(other)
            return 1

        return sum(visit(node) for node in range(n))
