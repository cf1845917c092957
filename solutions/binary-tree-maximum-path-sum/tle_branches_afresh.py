# Mistake: the downward branches are worked out afresh for every node, which is O(n^2) on a chain.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        def branch(node):
            if node is None:
                return 0
            return max(0, node.val + max(branch(node.left), branch(node.right)))

        if root is None:
            return -inf
        through = branch(root.left) + root.val + branch(root.right)
        return max(through, self.maxPathSum(root.left), self.maxPathSum(root.right))
