# Idea: take each node as the start of a path, and walk down from it in every way.
# Time O(n h) for height h, space O(h).
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        if root is None:
            return 0
        below = self.pathSum(root.left, targetSum) + self.pathSum(root.right, targetSum)
        return self.paths_from(root, targetSum) + below

    # The number of paths that start at `node` and add up to `left_over`.
    def paths_from(self, node: Optional[TreeNode], left_over: int) -> int:
        if node is None:
            return 0
        left_over -= node.val
        longer = self.paths_from(node.left, left_over) + self.paths_from(node.right, left_over)
        return longer + (1 if left_over == 0 else 0)
