# Idea: the size of a node's left subtree tells on which side the k-th value lies.
# Time O(n) to count and O(h) to descend, for height h; space O(n).
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        smaller = {}

        def count(node: Optional[TreeNode]) -> int:
            if node is None:
                return 0
            smaller[node.val] = count(node.left)
            return smaller[node.val] + 1 + count(node.right)

        count(root)
        node = root
        while k != (rank := smaller[node.val] + 1):
            node, k = (node.left, k) if k < rank else (node.right, k - rank)
        return node.val
