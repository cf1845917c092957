# Idea: backtrack, but always colour next the node that has the fewest colours left to choose from.
# Time O(n^2 * colours^n), space O(n + m) for m edges.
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
            for colour in choices(node):
                colouring[node] = colour
                if paint():
                    return True
                colouring[node] = -1
            return False

        return colouring if paint() else []
