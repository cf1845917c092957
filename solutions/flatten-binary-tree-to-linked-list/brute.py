# Idea: list the nodes in preorder, and then link each to the next.
# Time O(n), space O(n).
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        nodes = []

        def visit(node: Optional[TreeNode]) -> None:
            if node:
                nodes.append(node)
                visit(node.left)
                visit(node.right)

        visit(root)
        for node, following in pairwise([*nodes, None]):
            node.left, node.right = None, following
