# Mistake: from each start it adds nodes greedily by degree, and never takes one back.
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        joined = [[False] * n for _ in range(n)]
        for u, v in edges:
            joined[u][v] = joined[v][u] = True
        by_degree = sorted(range(n), key=lambda node: -sum(joined[node]))
        best = []
        for start in range(n):
            clique = [start]
            for node in by_degree:
                if all(joined[node][other] for other in clique):
                    clique.append(node)
            best = max(best, clique, key=len)
        return best
