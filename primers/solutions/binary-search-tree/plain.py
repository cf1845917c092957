# Idea: walk down one path, and remember the last node that was within the limit.
# Time O(h) for height h, space O(1).
class Solution:
    def highestPrice(self, root: Optional[TreeNode], limit: int) -> int:
        best = -1
        node = root
        while node:
            if node.val <= limit:  # Which side can be ruled out?
                best = node.val  # What must be remembered?
                node = node.right
            else:
                node = node.left
        return best
