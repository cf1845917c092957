# Mistake: the search stops at a node that is not good, though good ones may be below it.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count_good(node, highest):
            if node is None or node.val < highest:
                return 0
            return 1 + count_good(node.left, node.val) + count_good(node.right, node.val)

        return count_good(root, root.val)
