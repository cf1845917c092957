# Mistake: the loop ends at a missing right child, though nodes still wait on the stack.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        values = []
        unvisited = []
        node = root
        while node:
            while node:
                unvisited.append(node)
                node = node.left
            node = unvisited.pop()
            values.append(node.val)
            node = node.right
        return values
