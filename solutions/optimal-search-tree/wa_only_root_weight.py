# Mistake: it adds only the root's weight, and forgets that both subtrees go one level deeper.
class Solution:
    def optimalSearchTree(self, weights: List[int]) -> Optional[TreeNode]:
        n = len(weights)
        cost = [[0] * (n + 1) for _ in range(n + 1)]
        root = [[0] * (n + 1) for _ in range(n + 1)]
        for length in range(1, n + 1):
            for start in range(n - length + 1):
                end = start + length
                cost[start][end] = inf
                for key in range(start, end):
                    total = cost[start][key] + cost[key + 1][end] + weights[key]
                    if total < cost[start][end]:
                        cost[start][end] = total
                        root[start][end] = key

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            key = root[start][end]
            return TreeNode(key, build(start, key), build(key + 1, end))

        return build(0, n)
