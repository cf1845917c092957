# Mistake: the edges are tested only when every node has a colour, so nothing is pruned.
class Solution:
    def colourGraph(self, n: int, edges: List[List[int]], colours: int) -> List[int]:
        colouring = [-1] * n

        def paint(node: int) -> bool:
            if node == n:
                return all(colouring[u] != colouring[v] for u, v in edges)
            for colour in range(colours):
                colouring[node] = colour
                if paint(node + 1):
                    return True
            return False

        return colouring if paint(0) else []
