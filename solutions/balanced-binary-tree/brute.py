# Idea: measure both subtrees afresh at every node, and take the largest difference.
# Time O(n h) for height h, space O(h).
class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def height(node):
            if node is None:
                return 0
            return 1 + max(height(node.left), height(node.right))

        def largest_difference(node):
            if node is None:
                return 0
            here = abs(height(node.left) - height(node.right))
            return max(here, largest_difference(node.left), largest_difference(node.right))

        return largest_difference(root) <= 1
