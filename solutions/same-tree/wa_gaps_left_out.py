# Mistake: the traversals leave out missing children, so they do not tell left from right.
class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        def preorder(node):
            return [node.val] + preorder(node.left) + preorder(node.right) if node else []

        return preorder(p) == preorder(q)
