# Mistake: a node with no left child is taken to be flat, whatever lies on its right.
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        if root is None or root.left is None:
            return
        self.flatten(root.left)
        self.flatten(root.right)
        last = root.left
        while last.right:
            last = last.right
        last.right = root.right
        root.left, root.right = None, root.left
