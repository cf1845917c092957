# Idea: join the left subtree's list, the root's value and the right subtree's list.
# Time O(n h) for height h, space O(n).
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        if root is None:
            return []
        return [*self.inorderTraversal(root.left), root.val, *self.inorderTraversal(root.right)]
