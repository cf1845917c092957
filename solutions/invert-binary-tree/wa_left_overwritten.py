# Mistake: left is overwritten before its old subtree has been saved.
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            self.invertTree(root.left)
            self.invertTree(root.right)
            root.left = root.right
            root.right = root.left
        return root
