# Mistake: a find on the left is returned at once, although the other node may be on the right.
class Solution:
    def lowestCommonAncestor(
        self, root: Optional[TreeNode], p: TreeNode, q: TreeNode
    ) -> Optional[TreeNode]:
        if root is None or root is p or root is q:
            return root
        left = self.lowestCommonAncestor(root.left, p, q)
        return left or self.lowestCommonAncestor(root.right, p, q)
