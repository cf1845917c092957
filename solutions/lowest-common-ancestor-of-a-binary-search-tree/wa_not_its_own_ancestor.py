# Mistake: the walk goes on past p or q, as if a node were not its own ancestor.
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        low, high = sorted((p.val, q.val))
        node = root
        while node and not low < node.val < high:
            node = node.right if node.val <= low else node.left
        return node
