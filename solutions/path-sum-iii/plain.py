# Idea: a path's sum is the difference of two sums from the root, so count those above each node.
# Time O(n), space O(n).
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        # How often each sum from the root occurs above the current node. The empty sum is 0.
        above = Counter({0: 1})

        # The number of paths with the target sum that end in the subtree of `node`.
        def visit(node: Optional[TreeNode], total: int) -> int:
            if node is None:
                return 0
            total += node.val
            paths = above[total - targetSum]
            above[total] += 1
            paths += visit(node.left, total)
            paths += visit(node.right, total)
            above[total] -= 1
            return paths

        return visit(root, 0)
