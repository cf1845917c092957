# Mistake: a node is counted when it is pushed, before the smaller values in its left subtree.
class Solution:
    def kthSmallest(self, root: Optional[TreeNode], k: int) -> int:
        unvisited, node = [], root
        while True:
            while node:
                k -= 1
                if k == 0:
                    return node.val
                unvisited.append(node)
                node = node.left
            node = unvisited.pop().right
