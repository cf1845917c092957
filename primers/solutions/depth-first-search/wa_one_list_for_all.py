# Mistake: [[]] * n repeats one list, so all the rooms share their doors.
class Solution:
    def reachable(self, n: int, doors: List[List[int]]) -> List[int]:
        neighbours = [[]] * n
        for a, b in doors:
            neighbours[a].append(b)
        seen, found = [False] * n, []

        def visit(node):
            if seen[node]:
                return
            seen[node] = True
            found.append(node)
            for neighbour in neighbours[node]:
                visit(neighbour)

        visit(0)
        return found
