# Idea: the swaps are independent, so a queue can hand out the nodes in any order.
# Time O(n), space O(n).
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        waiting = deque([root])
        while waiting:
            if node := waiting.popleft():
                node.left, node.right = node.right, node.left
                waiting += node.left, node.right
        return root
