# Mistake: a node's sum stays in the map after its visit, and pairs with nodes in other branches.
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        above = Counter({0: 1})

        def visit(node: Optional[TreeNode], total: int) -> int:
            if node is None:
                return 0
            total += node.val
            paths = above[total - targetSum]
            above[total] += 1
            paths += visit(node.left, total)
            paths += visit(node.right, total)
            return paths

        return visit(root, 0)
