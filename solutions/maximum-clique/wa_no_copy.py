# Mistake: the best clique is the same list as the current one, which the search empties again.
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        joined = [[False] * n for _ in range(n)]
        for u, v in edges:
            joined[u][v] = joined[v][u] = True
        clique, best = [], []

        def extend(candidates: List[int]) -> None:
            nonlocal best
            if len(clique) > len(best):
                best = clique
            for i, node in enumerate(candidates):
                if len(clique) + len(candidates) - i <= len(best):
                    return
                remaining = [other for other in candidates[i + 1 :] if joined[node][other]]
                clique.append(node)
                extend(remaining)
                clique.pop()

        extend(list(range(n)))
        return best
