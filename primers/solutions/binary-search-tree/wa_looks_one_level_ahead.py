# Mistake: a right child that is too expensive ends the walk, though cheaper ones are below it.
class Solution:
    def highestPrice(self, root: Optional[TreeNode], limit: int) -> int:
        node = root
        while node:
            if node.val > limit:
                node = node.left
            elif node.right and node.right.val <= limit:
                node = node.right
            else:
                return node.val
        return -1
