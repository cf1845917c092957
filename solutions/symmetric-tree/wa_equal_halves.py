# Mistake: left is paired with left, which tests whether the halves are equal.
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def mirrors(a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
            if a is None or b is None:
                return a is b
            return a.val == b.val and mirrors(a.left, b.left) and mirrors(a.right, b.right)

        return mirrors(root.left, root.right)
