# Idea: build the mirror image, and compare the two trees as they are written with their gaps.
# Time O(n), space O(n).
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        def image(node):
            return node and TreeNode(node.val, image(node.right), image(node.left))

        def level_order(top):
            nodes = [top]
            for node in nodes:
                if node:
                    nodes += node.left, node.right
            return [node.val if node else None for node in nodes]

        return level_order(root) == level_order(image(root))
