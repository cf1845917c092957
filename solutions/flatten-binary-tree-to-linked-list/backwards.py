# Idea: visit the nodes in reverse preorder, and put each at the front of the chain.
# Time O(n), space O(h) for height h.
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        # Puts the subtree of `node` in front of the chain `rest`, and returns the first node.
        def prepend(node: Optional[TreeNode], rest: Optional[TreeNode]) -> Optional[TreeNode]:
            if node is None:
                return rest
            rest = prepend(node.right, rest)
            rest = prepend(node.left, rest)
            node.left, node.right = None, rest
            return node

        prepend(root, None)
