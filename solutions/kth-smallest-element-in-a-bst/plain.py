# Idea: an inorder traversal gives the values in rising order, so stop it at the k-th.
# Time O(h + k) for height h, space O(h).
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        unvisited = []
        node = root
        while True:
            while node:
                unvisited.append(node)
                node = node.left
            node = unvisited.pop()
            k -= 1
            if k == 0:
                return node.val
            node = node.right
