# Mistake: a good order of the nodes (DSatur) is trusted to make backtracking needless.
class Solution:
    def colourGraph(self, n: int, edges: List[List[int]], colours: int) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for u, v in edges:
            neighbours[u].append(v)
            neighbours[v].append(u)
        colouring = [-1] * n

        def choices(node: int) -> List[int]:
            taken = {colouring[other] for other in neighbours[node]}
            return [colour for colour in range(colours) if colour not in taken]

        def paint() -> bool:
            blank = [node for node in range(n) if colouring[node] == -1]
            if not blank:
                return True
            node = min(blank, key=lambda each: (len(choices(each)), -len(neighbours[each])))
            if not choices(node):
                return False
            colouring[node] = choices(node)[0]
            return paint()

        return colouring if paint() else []
