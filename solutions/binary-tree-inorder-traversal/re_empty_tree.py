# Mistake: the recursion tests the children for null, but never the root.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        left = self.inorderTraversal(root.left) if root.left else []
        right = self.inorderTraversal(root.right) if root.right else []
        return left + [root.val] + right
