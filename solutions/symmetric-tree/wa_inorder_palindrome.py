# Mistake: an inorder that is a palindrome is taken for proof, though it does not fix the shape.
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def inorder(node):
            return inorder(node.left) + [node.val] + inorder(node.right) if node else []

        return inorder(root.left) == inorder(root.right)[::-1]
