# Mistake: it tries greedy colouring from each node, in both directions, in place of backtracking.
class Solution:
    def colourGraph(self, n: int, edges: List[List[int]], colours: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for u, v in edges:
            neighbours[u].append(v)
            neighbours[v].append(u)

        for start in range(n):
            for step in (1, -1):
                colouring = [-1] * n
                for i in range(n):
                    node = (start + step * i) % n
                    taken = {colouring[other] for other in neighbours[node]}
                    colouring[node] = min(set(range(n)) - taken)
                if max(colouring) < colours:
                    return colouring
        return []
