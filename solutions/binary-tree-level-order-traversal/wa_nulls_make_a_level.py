# Mistake: missing children join the queue, and those of the last level get a round of their own.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, waiting = [], deque([root] if root else [])
        while waiting:
            level = []
            for _ in range(len(waiting)):
                if node := waiting.popleft():
                    level.append(node.val)
                    waiting += node.left, node.right
            levels.append(level)
        return levels
