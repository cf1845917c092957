# Mistake: a node's sum enters the map before the look-up, so a target of 0 counts empty paths.
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        above = Counter({0: 1})

        def visit(node: Optional[TreeNode], total: int) -> int:
            if node is None:
                return 0
            total += node.val
            above[total] += 1
            paths = above[total - targetSum]
            paths += visit(node.left, total)
            paths += visit(node.right, total)
            above[total] -= 1
            return paths

        return visit(root, 0)
