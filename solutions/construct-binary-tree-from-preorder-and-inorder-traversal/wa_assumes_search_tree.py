# Mistake: it ignores inorder and inserts by value, as if this were a search tree.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        if not preorder:
            return None
        first, *rest = preorder
        left = self.buildTree([value for value in rest if value < first], inorder)
        right = self.buildTree([value for value in rest if value > first], inorder)
        return TreeNode(first, left, right)
