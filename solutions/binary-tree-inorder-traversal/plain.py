# Idea: stack the nodes on the way left; pop one, list it, and go on with its right subtree.
# Time O(n), space O(h) besides the result, for height h.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        values = []
        unvisited = []
        node = root
        while node or unvisited:
            while node:
                unvisited.append(node)
                node = node.left
            node = unvisited.pop()
            values.append(node.val)
            node = node.right
        return values
