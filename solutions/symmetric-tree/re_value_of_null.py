# Mistake: only two nulls end the recursion, so a value is read from a single null.
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def mirrors(a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
            if a is None and b is None:
                return True
            return a.val == b.val and mirrors(a.left, b.right) and mirrors(a.right, b.left)

        return mirrors(root.left, root.right)
