# Idea: ignore the order, and look at every node.
# Time O(n), space O(n).
class Solution:
    def highestPrice(self, root: Optional[TreeNode], limit: int) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        return max((node.val for node in nodes if node.val <= limit), default=-1)
