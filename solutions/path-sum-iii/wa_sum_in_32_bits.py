# Mistake: the sums wrap round in 32 bits, as they do in an int.
class Solution:
    def pathSum(self, root: Optional[TreeNode], targetSum: int) -> int:
        above = Counter({0: 1})

        def visit(node: Optional[TreeNode], total: int) -> int:
            if node is None:
                return 0
            total = (total + node.val) % 2**32
            paths = above[(total - targetSum) % 2**32]
            above[total] += 1
            paths += visit(node.left, total)
            paths += visit(node.right, total)
            above[total] -= 1
            return paths

        return visit(root, 0)
