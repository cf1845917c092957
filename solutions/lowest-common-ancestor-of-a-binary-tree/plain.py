# Idea: each subtree reports what it holds of p and q. The answer is where two reports meet.
# Time O(n), space O(h) for height h.
class Solution:
    # For a subtree that holds only one of p and q, this is that node. For neither, it is None.
    def lowestCommonAncestor(
        self, root: Optional[TreeNode], p: TreeNode, q: TreeNode
    ) -> Optional[TreeNode]:
        if root is None or root is p or root is q:
            return root
        left = self.lowestCommonAncestor(root.left, p, q)
        right = self.lowestCommonAncestor(root.right, p, q)
        if left and right:
            return root
        return left or right
