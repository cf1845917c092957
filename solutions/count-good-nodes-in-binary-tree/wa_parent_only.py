# Mistake: a node is compared with its parent, and not with the largest ancestor.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        def count_good(node, above):
            if node is None:
                return 0
            own = 1 if node.val >= above else 0
            return own + count_good(node.left, node.val) + count_good(node.right, node.val)

        return count_good(root, root.val)
