# Mistake: the colours are numbered from 1, as in many textbooks.
class Solution:
    def colourGraph(self, n: int, edges: List[List[int]], colours: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for u, v in edges:
            neighbours[u].append(v)
            neighbours[v].append(u)
        colouring = [-1] * n

        def fits(node: int, colour: int) -> bool:
            return all(colouring[other] != colour for other in neighbours[node])

        def paint(node: int) -> bool:
            if node == n:
                return True
            for colour in range(1, colours + 1):
                if fits(node, colour):
                    colouring[node] = colour
                    if paint(node + 1):
                        return True
                    colouring[node] = -1
            return False

        return colouring if paint(0) else []
