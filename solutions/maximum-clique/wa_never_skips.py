# Mistake: a node is skipped only if it does not fit, so the first maximal clique is returned.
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
            else:
                decide(node + 1)

        decide(0)
        return best
