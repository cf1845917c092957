# Idea: a subtree holds a range of keys, from start up to but not including end. It costs the sum
# of its weights plus the costs of its own two subtrees. Try every root, for short ranges first.
# Time O(n^3), space O(n^2).
class Solution:
    def optimalSearchTree(self, weights: List[int]) -> Optional[TreeNode]:
        n = len(weights)
        cost = [[0] * (n + 1) for _ in range(n + 1)]
        root = [[0] * (n + 1) for _ in range(n + 1)]
        for length in range(1, n + 1):
            for start in range(n - length + 1):
                end = start + length
                weight = sum(weights[start:end])
                cost[start][end] = inf
                for key in range(start, end):
                    total = cost[start][key] + cost[key + 1][end] + weight
                    if total < cost[start][end]:
                        cost[start][end] = total
                        root[start][end] = key

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            key = root[start][end]
            return TreeNode(key, build(start, key), build(key + 1, end))

        return build(0, n)
