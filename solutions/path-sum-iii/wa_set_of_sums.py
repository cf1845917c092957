# Mistake: a sum that occurs several times above a node counts only once, as in a set.
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        above = Counter({0: 1})

        def visit(node: Optional[TreeNode], total: int) -> int:
            if node is None:
                return 0
            total += node.val
            paths = 1 if above[total - targetSum] else 0
            above[total] += 1
            paths += visit(node.left, total)
            paths += visit(node.right, total)
            above[total] -= 1
            return paths

        return visit(root, 0)
