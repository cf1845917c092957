# Idea: split both lists at the root, and recurse on copies of the parts.
# Time O(n^2) on a chain, and as much space.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        if not preorder:
            return None
        size = inorder.index(preorder[0])
        left = self.buildTree(preorder[1 : size + 1], inorder[:size])
        right = self.buildTree(preorder[size + 1 :], inorder[size + 1 :])
        return TreeNode(preorder[0], left, right)
