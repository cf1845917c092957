# Idea: two subtrees mirror each other if their roots agree and so do the outer and inner pairs.
# Time O(n), space O(h) for height h.
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def mirrors(a: Optional[TreeNode], b: Optional[TreeNode]) -> bool:
            if a is None or b is None:
                return a is b
            return a.val == b.val and mirrors(a.left, b.right) and mirrors(a.right, b.left)

        return mirrors(root.left, root.right)
