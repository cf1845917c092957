# Idea: pass the tolls paid so far down, and the number of cheap leaves up.
# Time O(n), space O(h) for height h.
class Solution:
    def cheapLeaves(self, root: Optional[TreeNode], budget: int) -> int:
        def visit(node: Optional[TreeNode], spent: int) -> int:
            if node is None:  # What is the answer for an empty tree?
                return 0
            spent += node.val  # What goes down?
            left = visit(node.left, spent)
            right = visit(node.right, spent)
            is_leaf = node.left is None and node.right is None
            own = 1 if is_leaf and spent <= budget else 0
            return left + right + own  # What comes up?

        return visit(root, 0)
