# Idea: a path bends at its highest node, where it joins the best downward branch of each child.
# Time O(n), space O(h) for height h.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        best = -inf

        # The best sum going down from `node`, or 0 for not going there. Raises `best` on the way.
        def best_branch(node: Optional[TreeNode]) -> int:
            nonlocal best
            if node is None:
                return 0
            left = best_branch(node.left)
            right = best_branch(node.right)
            best = max(best, left + node.val + right)
            return max(0, node.val + max(left, right))

        best_branch(root)
        return best
