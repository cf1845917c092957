# Idea: union-find with neither path compression nor union by size, so a tree may be a long chain.
# Time O(n m) for m pairs, space O(n) besides the answer.
class Solution:
    def teamSizes(self, n: int, pairs: List[List[int]]) -> List[int]:
        parent = list(range(n))
        size = [1] * n

        def root_of(node: int) -> int:
            if parent[node] != node:
                return root_of(parent[node])
            return node

        answers = []
        for a, b in pairs:
            first, second = root_of(a), root_of(b)
            if first != second:
                parent[first] = second
                size[second] += size[first]
            answers.append(size[second])
        return answers
