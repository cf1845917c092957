# Mistake: the heights are worked out afresh for every node, which is O(n^2) on a chain.
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        def height(node):
            if node is None:
                return 0
            return 1 + max(height(node.left), height(node.right))

        if root is None:
            return 0
        below = max(self.diameterOfBinaryTree(root.left), self.diameterOfBinaryTree(root.right))
        return max(below, height(root.left) + height(root.right))
