# Mistake: a price that equals the limit counts as too expensive.
class Solution:
    def highestPrice(self, root: Optional[TreeNode], limit: int) -> int:
        best, node = -1, root
        while node:
            if node.val < limit:
                best, node = node.val, node.right
            else:
                node = node.left
        return best
