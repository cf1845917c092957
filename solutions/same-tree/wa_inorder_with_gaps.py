# Mistake: it compares inorder traversals, which hide the shape even with the gaps recorded.
class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        def inorder(node):
            return inorder(node.left) + [node.val] + inorder(node.right) if node else [None]

        return inorder(p) == inorder(q)
