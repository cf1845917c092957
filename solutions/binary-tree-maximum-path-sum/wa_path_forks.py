# Mistake: a node hands both its branches to its parent, so the path may fork.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = -inf

        def branch(node):
            nonlocal best
            if node is None:
                return 0
            total = branch(node.left) + node.val + branch(node.right)
            best = max(best, total)
            return max(0, total)

        branch(root)
        return best
