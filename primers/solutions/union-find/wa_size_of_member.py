# Mistake: the size is read at a member, but only the root's size is kept up to date.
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
                parent[first] = second
                size[second] += size[first]
            answers.append(size[a])
        return answers
