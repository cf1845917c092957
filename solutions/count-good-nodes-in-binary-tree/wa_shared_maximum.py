# Mistake: all calls share one maximum, so a value in one branch counts against later branches.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        highest = root.val

        def count_good(node):
            nonlocal highest
            if node is None:
                return 0
            own = 1 if node.val >= highest else 0
            highest = max(highest, node.val)
            return own + count_good(node.left) + count_good(node.right)

        return count_good(root)
