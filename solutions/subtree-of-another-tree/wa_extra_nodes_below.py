# Mistake: the comparison succeeds where subRoot ends, even if root goes on below.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def same(p, q):
            if not q:
                return True
            return bool(p) and p.val == q.val and same(p.left, q.left) and same(p.right, q.right)

        if not root:
            return False
        if same(root, subRoot):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
