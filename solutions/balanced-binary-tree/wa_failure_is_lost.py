# Mistake: the -1 that reports a failure is compared as if it were a height.
class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def height(node):
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            return -1 if abs(left - right) > 1 else 1 + max(left, right)

        return height(root) != -1
