# Idea: each search from a node not yet reached covers exactly one new component.
# Time O(n + e) for e edges, space O(n + e).
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        neighbours = [set() for _ in range(n)]
        for a, b in edges:
            neighbours[a].add(b)
            neighbours[b].add(a)
        unseen = set(range(n))
        components = 0
        while unseen:
            components += 1
            stack = [unseen.pop()]
            while stack:
                found = neighbours[stack.pop()] & unseen
                unseen -= found
                stack += found
        return components
