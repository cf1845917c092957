# Idea: compare subRoot with the subtree of every node.
# Time O(n m) for trees of n and m nodes, space O(h) for height h.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        if root is None:
            return False
        return (
            self.same(root, subRoot)
            or self.isSubtree(root.left, subRoot)
            or self.isSubtree(root.right, subRoot)
        )

    def same(self, first: Optional[TreeNode], second: Optional[TreeNode]) -> bool:
        if first is None or second is None:
            return first is second
        return (
            first.val == second.val
            and self.same(first.left, second.left)
            and self.same(first.right, second.right)
        )
