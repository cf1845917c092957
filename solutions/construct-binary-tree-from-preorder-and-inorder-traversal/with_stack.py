# Idea: stack the nodes that inorder has not reached. Each new node is the right child of the last
# one that it reaches, or else the left child of the node before.
# Time O(n), space O(h) for height h.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        root = TreeNode(preorder[0])
        stack, reached = [root], 0
        for value in preorder[1:]:
            node, parent = TreeNode(value), None
            while stack and stack[-1].val == inorder[reached]:
                parent = stack.pop()
                reached += 1
            if parent:
                parent.right = node
            else:
                stack[-1].left = node
            stack.append(node)
        return root
