# Mistake: only the leftmost and rightmost paths are measured, though the longest may turn.
class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        left_depth, node = 0, root
        while node:
            left_depth, node = left_depth + 1, node.left
        right_depth, node = 0, root
        while node:
            right_depth, node = right_depth + 1, node.right
        return max(left_depth, right_depth)
