# Mistake: the loop over roots stops one key early, as the loop over cuts of a matrix chain does.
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
                for key in range(start, max(start + 1, end - 1)):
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
