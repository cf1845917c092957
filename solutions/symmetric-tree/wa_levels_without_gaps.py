# Mistake: each level is tested for a palindrome, but its missing children are left out.
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        level = [root]
        while level:
            level = [child for node in level for child in (node.left, node.right) if child]
            values = [node.val for node in level]
            if len(values) % 2 == 1 or values != values[::-1]:
                return False
        return True
