# Mistake: the interval includes its ends, so a value may equal that of an ancestor.
class Solution:
    def isValidBST(self, root: Optional[TreeNode], low=-inf, high=inf) -> bool:
        if root is None:
            return True
        return (
            low <= root.val <= high
            and self.isValidBST(root.left, low, root.val)
            and self.isValidBST(root.right, root.val, high)
        )
