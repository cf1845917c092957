# Mistake: only a leaf ends the recursion, so a missing child is read as a node.
class Solution:
    def cheapLeaves(self, root: Optional[TreeNode], budget: int) -> int:
        def visit(node, spent):
            spent += node.val
            if node.left is None and node.right is None:
                return 1 if spent <= budget else 0
            return visit(node.left, spent) + visit(node.right, spent)

        return visit(root, 0)
