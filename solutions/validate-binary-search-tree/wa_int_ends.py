# Mistake: the first interval is open at the extremes of int, which a node may hold.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def valid(node, low, high):
            if node is None:
                return True
            return low < node.val < high and valid(node.left, low, node.val) and valid(node.right, node.val, high)

        return valid(root, -(2**31), 2**31 - 1)
