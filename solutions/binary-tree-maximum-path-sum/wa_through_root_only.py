# Mistake: only the paths that pass the root are tried.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        def branch(node):
            if node is None:
                return 0
            return max(0, node.val + max(branch(node.left), branch(node.right)))

        return branch(root.left) + root.val + branch(root.right)
