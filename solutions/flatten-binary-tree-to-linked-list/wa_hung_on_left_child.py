# Mistake: the right subtree is hung on the left child, and replaces that child's own right subtree.
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        node = root
        while node:
            if node.left:
                node.left.right = node.right
                node.right = node.left
                node.left = None
            node = node.right
