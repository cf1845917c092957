# Idea: a node's ancestors confine its value to an open interval, which narrows on the way down.
# Time O(n), space O(h) for height h.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def lies_between(node: Optional[TreeNode], low: float, high: float) -> bool:
            if node is None:
                return True
            return (
                low < node.val < high
                and lies_between(node.left, low, node.val)
                and lies_between(node.right, node.val, high)
            )

        return lies_between(root, -inf, inf)
