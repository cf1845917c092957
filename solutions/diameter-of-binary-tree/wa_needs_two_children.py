# Mistake: a path is taken to join two leaves, so only nodes with two children are tried.
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        best = 0

        def height(node):
            nonlocal best
            if node is None:
                return 0
            left, right = height(node.left), height(node.right)
            if node.left and node.right:
                best = max(best, left + right)
            return 1 + max(left, right)

        height(root)
        return best
