# Mistake: the difference has no absolute value, so a right side that is too tall passes.
class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def height(node):
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if -1 in (left, right) or left - right > 1:
                return -1
            return 1 + max(left, right)

        return height(root) != -1
