# Idea: an inorder traversal lists the values in rising order.
# Time O(n), space O(n).
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        values = []

        def visit(node: Optional[TreeNode]) -> None:
            if node is None:
                return
            visit(node.left)
            values.append(node.val)
            visit(node.right)

        visit(root)
        return values[k - 1]
