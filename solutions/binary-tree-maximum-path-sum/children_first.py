# Idea: take children before parents, and merge each node's best downward path into its parent's.
# Time O(n), space O(n).
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        nodes = [(root, None)]
        for index, (node, _) in enumerate(nodes):
            nodes += [(child, index) for child in (node.left, node.right) if child]
        downward = [node.val for node, _ in nodes]
        best = max(downward)
        for index in range(len(nodes) - 1, 0, -1):
            parent = nodes[index][1]
            best = max(best, downward[parent] + downward[index])
            downward[parent] = max(downward[parent], nodes[parent][0].val + downward[index])
        return best
