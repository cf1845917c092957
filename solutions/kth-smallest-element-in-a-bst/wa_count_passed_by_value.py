# Mistake: each call has its own k, so the nodes of a left subtree are never counted.
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        if root is None:
            return -1
        found = self.kthSmallest(root.left, k)
        if found != -1:
            return found
        k -= 1
        return root.val if k == 0 else self.kthSmallest(root.right, k)
