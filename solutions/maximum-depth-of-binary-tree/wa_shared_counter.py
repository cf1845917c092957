# Mistake: one counter rises on the way down, and is not lowered on the way back up.
class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        depth = deepest = 0

        def visit(node):
            nonlocal depth, deepest
            if node:
                depth += 1
                deepest = max(deepest, depth)
                visit(node.left)
                visit(node.right)

        visit(root)
        return deepest
