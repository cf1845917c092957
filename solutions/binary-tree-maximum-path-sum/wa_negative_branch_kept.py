# Mistake: a branch is joined even when its sum is negative, so every path ends at a missing child.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = -inf

        def branch(node):
            nonlocal best
            if node is None:
                return 0
            left, right = branch(node.left), branch(node.right)
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        branch(root)
        return best
