# Mistake: a node is listed when it is pushed, which gives the preorder.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        values = []
        unvisited = []
        node = root
        while node or unvisited:
            while node:
                values.append(node.val)
                unvisited.append(node)
                node = node.left
            node = unvisited.pop()
            node = node.right
        return values
