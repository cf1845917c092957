# Mistake: the first price within the limit is returned, though a higher one may be on its right.
class Solution:
    def highestPrice(self, root: Optional[TreeNode], limit: int) -> int:
        node = root
        while node:
            if node.val <= limit:
                return node.val
            node = node.left
        return -1
