# Mistake: the values choose the side, as if this were a binary search tree.
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        if root.left and max(p.val, q.val) < root.val:
            return self.lowestCommonAncestor(root.left, p, q)
        if root.right and min(p.val, q.val) > root.val:
            return self.lowestCommonAncestor(root.right, p, q)
        return root
