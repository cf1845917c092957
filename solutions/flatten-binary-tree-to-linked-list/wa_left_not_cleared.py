# Mistake: the right links are set in preorder, but the left links are never cleared.
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        def prepend(node: Optional[TreeNode], rest: Optional[TreeNode]) -> Optional[TreeNode]:
            if node is None:
                return rest
            node.right = prepend(node.left, prepend(node.right, rest))
            return node

        prepend(root, None)
