# Idea: a preorder traversal that records the missing children too describes exactly one tree.
# Time O(n), space O(n).
class Solution:
    def isSameTree(self, p: Optional[TreeNode], q: Optional[TreeNode]) -> bool:
        def preorder(root: Optional[TreeNode]) -> List[Optional[int]]:
            values, stack = [], [root]
            while stack:
                node = stack.pop()
                values.append(node.val if node else None)
                if node:
                    stack += node.right, node.left
            return values

        return preorder(p) == preorder(q)
