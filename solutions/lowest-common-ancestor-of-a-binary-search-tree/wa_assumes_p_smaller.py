# Mistake: p is assumed to be smaller than q.
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        node = root
        while node and not p.val <= node.val <= q.val:
            node = node.right if node.val < p.val else node.left
        return node
