# Idea: take or skip each node in turn, and skip it only if the nodes after it could still tie.
# Time O(n * 2^n), though the bound prunes most of it; space O(n^2).
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        joined = [[False] * n for _ in range(n)]
        for u, v in edges:
            joined[u][v] = joined[v][u] = True
        clique, best = [], []

        def decide(node: int) -> None:
            nonlocal best
            if node == n:
                best = clique.copy()
                return
            if all(joined[node][other] for other in clique):
                clique.append(node)
                decide(node + 1)
                clique.pop()
            if len(clique) + n - node - 1 >= len(best):
                decide(node + 1)

        decide(0)
        return best
