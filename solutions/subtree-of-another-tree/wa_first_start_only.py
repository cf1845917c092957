# Mistake: a node with the right value decides, so a match below a false start is missed.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def same(p, q):
            if not p or not q:
                return p is q
            return p.val == q.val and same(p.left, q.left) and same(p.right, q.right)

        if not root:
            return False
        if root.val == subRoot.val:
            return same(root, subRoot)
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
