# Mistake: k is tested before it is lowered, as if the smallest value were number 0.
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        unvisited, node = [], root
        while node or unvisited:
            while node:
                unvisited.append(node)
                node = node.left
            node = unvisited.pop()
            if k == 0:
                return node.val
            k -= 1
            node = node.right
        return -1
