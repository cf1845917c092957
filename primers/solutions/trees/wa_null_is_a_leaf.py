# Mistake: every missing child is counted as a leaf.
class Solution:
    def cheapLeaves(self, root: Optional[TreeNode], budget: int) -> int:
        def visit(node, spent):
            if node is None:
                return 1 if spent <= budget else 0
            spent += node.val
            return visit(node.left, spent) + visit(node.right, spent)

        return visit(root, 0)
