# Idea: only the largest ancestor matters, so pass that value down to each child.
# Time O(n), space O(h) for height h.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count_good(node: Optional[TreeNode], highest: int) -> int:
            if node is None:
                return 0
            own = 1 if node.val >= highest else 0
            highest = max(highest, node.val)
            return own + count_good(node.left, highest) + count_good(node.right, highest)

        return count_good(root, root.val)
