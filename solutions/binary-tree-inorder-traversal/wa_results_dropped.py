# Mistake: each call fills a list of its own, and the caller drops it.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        values = []
        if root:
            self.inorderTraversal(root.left)
            values.append(root.val)
            self.inorderTraversal(root.right)
        return values
