# Mistake: each edge is stored in one direction only.
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        joined = [[False] * n for _ in range(n)]
        for u, v in edges:
            joined[u][v] = True
        clique, best = [], []

        def extend(candidates: List[int]) -> None:
            nonlocal best
            if len(clique) > len(best):
                best = clique.copy()
            for i, node in enumerate(candidates):
                if len(clique) + len(candidates) - i <= len(best):
                    return
                remaining = [other for other in candidates[i + 1 :] if joined[node][other]]
                clique.append(node)
                extend(remaining)
                clique.pop()

        extend(list(range(n)))
        return best
