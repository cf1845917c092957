# Idea: keep each group as a tree, with what is known about the group stored at its root.
# Time nearly O(n + m) for m pairs, space O(n) besides the answer.
class Solution:
    def teamSizes(self, n: int, pairs: List[List[int]]) -> List[int]:
        parent = list(range(n))
        size = [1] * n

        def root_of(node: int) -> int:
            if parent[node] != node:
                parent[node] = root_of(parent[node])  # Compress the path.
            return parent[node]

        answers = []
        for a, b in pairs:
            first, second = root_of(a), root_of(b)
            if first != second:
                if size[first] > size[second]:  # The smaller tree goes below.
                    first, second = second, first
                parent[first] = second
                size[second] += size[first]  # What must be known about a group?
            answers.append(size[second])  # What is asked after each pair?
        return answers
