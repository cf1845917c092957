# Idea: Knuth's optimisation. The best root of a range lies between the best roots of the two ranges
# that are one key shorter, so only try those keys. Of equally good roots, this keeps the last.
# Time O(n^2), space O(n^2).
class Solution:
    def optimalSearchTree(self, weights: List[int]) -> Optional[TreeNode]:
        n = len(weights)
        prefix = [0, *accumulate(weights)]
        cost = [[0] * (n + 1) for _ in range(n + 1)]
        root = [[0] * (n + 1) for _ in range(n + 1)]
        for key, weight in enumerate(weights):
            cost[key][key + 1], root[key][key + 1] = weight, key
        for length in range(2, n + 1):
            for start in range(n - length + 1):
                end = start + length
                cost[start][end] = inf
                for key in range(root[start][end - 1], root[start + 1][end] + 1):
                    total = cost[start][key] + cost[key + 1][end] + prefix[end] - prefix[start]
                    if total <= cost[start][end]:
                        cost[start][end] = total
                        root[start][end] = key

        def build(start: int, end: int) -> Optional[TreeNode]:
            if start == end:
                return None
            key = root[start][end]
            return TreeNode(key, build(start, key), build(key + 1, end))

        return build(0, n)
