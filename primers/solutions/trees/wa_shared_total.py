# Mistake: all calls share one total, and a toll is not taken off it on the way back.
class Solution:
    def cheapLeaves(self, root: Optional[TreeNode], budget: int) -> int:
        spent = 0

        def visit(node):
            nonlocal spent
            if node is None:
                return 0
            spent += node.val
            if node.left is None and node.right is None:
                return 1 if spent <= budget else 0
            return visit(node.left) + visit(node.right)

        return visit(root)
