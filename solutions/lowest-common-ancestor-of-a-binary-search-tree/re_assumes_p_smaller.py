# Mistake: p is assumed to be smaller than q, and the walk falls off the tree when it is not.
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        node = root
        while not p.val <= node.val <= q.val:
            node = node.right if node.val < p.val else node.left
        return node
