# Mistake: the children's values change places, but the nodes below them stay where they were.
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            if root.left and root.right:
                root.left.val, root.right.val = root.right.val, root.left.val
            else:
                root.left, root.right = root.right, root.left
            self.invertTree(root.left)
            self.invertTree(root.right)
        return root
