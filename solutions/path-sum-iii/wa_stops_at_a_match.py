# Mistake: a walk stops at its first match, although the values below may add up to 0.
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        if root is None:
            return 0
        below = self.pathSum(root.left, targetSum) + self.pathSum(root.right, targetSum)
        return self.paths_from(root, targetSum) + below

    def paths_from(self, node: Optional[TreeNode], left_over: int) -> int:
        if node is None:
            return 0
        left_over -= node.val
        if left_over == 0:
            return 1
        return self.paths_from(node.left, left_over) + self.paths_from(node.right, left_over)
