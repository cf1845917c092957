# Mistake: the subtrees' numbers of nodes are compared, and not their heights.
class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def size(node):
            if node is None:
                return 0
            left, right = size(node.left), size(node.right)
            if -1 in (left, right) or abs(left - right) > 1:
                return -1
            return 1 + left + right

        return size(root) != -1
