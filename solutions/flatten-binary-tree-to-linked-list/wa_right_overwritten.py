# Mistake: a node is linked to its left child before its old right child has been saved.
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        if root is None:
            return
        if root.left:
            root.right = root.left
            root.left = None
        self.flatten(root.right)
