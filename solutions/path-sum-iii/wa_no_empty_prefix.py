# Mistake: the map starts without the empty sum, so no path can begin at the root.
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        above = Counter()

        def visit(node: Optional[TreeNode], total: int) -> int:
            if node is None:
                return 0
            total += node.val
            paths = above[total - targetSum]
            above[total] += 1
            paths += visit(node.left, total)
            paths += visit(node.right, total)
            above[total] -= 1
            return paths

        return visit(root, 0)
