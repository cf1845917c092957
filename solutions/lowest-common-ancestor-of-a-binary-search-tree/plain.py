# Idea: walk down from the root for as long as p and q lie on the same side.
# Time O(h) for a tree of height h, space O(1).
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = min(p.val, q.val), max(p.val, q.val)
        node = root
        while node.val < low or node.val > high:
            node = node.right if node.val < low else node.left
        return node
