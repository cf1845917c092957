# Mistake: a new chain is assigned to the parameter, which the caller does not see.
class Solution:
    def flatten(self, root: Optional[TreeNode]) -> None:
        def copied(node: Optional[TreeNode], rest: Optional[TreeNode]) -> Optional[TreeNode]:
            if node is None:
                return rest
            return TreeNode(node.val, None, copied(node.left, copied(node.right, rest)))

        root = copied(root, None)
