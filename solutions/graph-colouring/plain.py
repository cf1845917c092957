# Idea: give each node in turn a colour that no neighbour has, and go back when none is left.
# Time O(n * colours^n), space O(n + m) for m edges.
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
            for colour in range(colours):
                if fits(node, colour):
                    colouring[node] = colour
                    if paint(node + 1):
                        return True
                    colouring[node] = -1
            return False

        return colouring if paint(0) else []
