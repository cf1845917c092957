# Mistake: a result is tested for truth, so an answer of 0 counts as not found.
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        def search(node):
            nonlocal k
            if node is None:
                return 0
            if found := search(node.left):
                return found
            if k <= 1:
                return node.val
            k -= 1
            return search(node.right)

        return search(root)
