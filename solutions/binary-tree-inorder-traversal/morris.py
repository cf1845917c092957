# Idea: before going left from a node, make the last node of its left subtree point back to it.
# Time O(n), space O(1) besides the result.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        values = []
        node = root
        while node:
            if node.left:
                last = node.left
                while last.right and last.right is not node:
                    last = last.right
                if last.right is None:
                    last.right = node
                    node = node.left
                    continue
                last.right = None
            values.append(node.val)
            node = node.right
        return values
