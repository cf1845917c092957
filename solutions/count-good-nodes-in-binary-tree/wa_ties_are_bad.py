# Mistake: a node must be strictly larger than its ancestors to count.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count_good(node, highest):
            if node is None:
                return 0
            own = 1 if node.val > highest else 0
            highest = max(highest, node.val)
            return own + count_good(node.left, highest) + count_good(node.right, highest)

        return count_good(root, -inf)
