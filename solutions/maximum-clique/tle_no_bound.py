# Mistake: there is no bound, so the search visits every clique.
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        joined = [[False] * n for _ in range(n)]
        for u, v in edges:
            joined[u][v] = joined[v][u] = True
        clique, best = [], []

        def extend(candidates: List[int]) -> None:
            nonlocal best
            if len(clique) > len(best):
                best = clique.copy()
            for i, node in enumerate(candidates):
                remaining = [other for other in candidates[i + 1 :] if joined[node][other]]
                clique.append(node)
                extend(remaining)
                clique.pop()

        extend(list(range(n)))
        return best
