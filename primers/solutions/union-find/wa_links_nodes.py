# Mistake: the two players are linked, and not their roots, so the rest of a team is left behind.
class Solution:
    def teamSizes(self, n: int, pairs: List[List[int]]) -> List[int]:
        parent = list(range(n))
        size = [1] * n

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])
            return parent[node]

        answers = []
        for a, b in pairs:
            first, second = root_of(a), root_of(b)
            if first != second:
                if size[first] > size[second]:
                    first, second = second, first
                parent[a] = b
                size[second] += size[first]
            answers.append(size[second])
        return answers
