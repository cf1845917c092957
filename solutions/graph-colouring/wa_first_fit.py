# Mistake: each node takes the first colour that fits, and no choice is ever taken back.
class Solution:
    def colourGraph(self, n: int, edges: List[List[int]], colours: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for u, v in edges:
            neighbours[u].append(v)
            neighbours[v].append(u)
        colouring = [-1] * n
        for node in range(n):
            free = set(range(colours)) - {colouring[other] for other in neighbours[node]}
            if not free:
                return []
            colouring[node] = min(free)
        return colouring
