# Mistake: the heights are remembered by the nodes' values, which may repeat.
class Solution:
    def diameterOfBinaryTree(self, root: Optional[TreeNode]) -> int:
        known = {}

        def height(node):
            if node is None:
                return 0
            if node.val not in known:
                known[node.val] = 1 + max(height(node.left), height(node.right))
            return known[node.val]

        def longest(node):
            if node is None:
                return 0
            through = height(node.left) + height(node.right)
            return max(through, longest(node.left), longest(node.right))

        return longest(root)
