# Mistake: the answer starts at 0, as if a path could have no nodes.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = 0

        def branch(node):
            nonlocal best
            if node is None:
                return 0
            left, right = branch(node.left), branch(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        branch(root)
        return best
