# Idea: a tree is a search tree exactly when its inorder traversal strictly increases.
# Time O(n), space O(h) for height h.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        previous, stack, node = -inf, [], root
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if node.val <= previous:
                return False
            previous, node = node.val, node.right
        return True
