# Mistake: the longest way down is compared with the shortest, which is too strict.
class Solution:
    def isBalanced(self, root: Optional[TreeNode]) -> bool:
        def way_down(node, choose):
            if node is None:
                return 0
            return 1 + choose(way_down(node.left, choose), way_down(node.right, choose))

        return way_down(root, max) - way_down(root, min) <= 1
