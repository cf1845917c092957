# Idea: a tree is one node deeper than its deeper subtree.
# Time O(n), space O(h) for height h.
class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        if root is None:
            return 0
        left = self.maxDepth(root.left)
        right = self.maxDepth(root.right)
        return 1 + max(left, right)
