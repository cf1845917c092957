# Idea: check each node while its height is worked out, and pass a failure up in its place.
# Time O(n), space O(h) for height h.
UNBALANCED = -1


class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def height(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            left = height(node.left)
            right = height(node.right)
            if UNBALANCED in (left, right) or abs(left - right) > 1:
                return UNBALANCED
            return 1 + max(left, right)

        return height(root) != UNBALANCED
