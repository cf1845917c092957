# Mistake: nodes are taken from the end at which they are added, which makes the queue a stack.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels, waiting = [], deque([root] if root else [])
        while waiting:
            level = []
            for _ in range(len(waiting)):
                node = waiting.pop()
                level.append(node.val)
                waiting += filter(None, (node.left, node.right))
            levels.append(level)
        return levels
