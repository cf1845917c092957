# Mistake: nothing marks where the text's first value starts, so 4 is found inside 34.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def text(node):
            return f"{node.val},{text(node.left)},{text(node.right)}" if node else "#"

        return text(subRoot) in text(root)
