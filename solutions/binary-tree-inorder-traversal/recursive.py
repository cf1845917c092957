# Idea: append each value to one shared list, between the visits to the two subtrees.
# Time O(n), space O(h) besides the result, for height h.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        values = []

        def visit(node: Optional[TreeNode]) -> None:
            if node is None:
                return
            visit(node.left)
            values.append(node.val)
            visit(node.right)

        visit(root)
        return values
