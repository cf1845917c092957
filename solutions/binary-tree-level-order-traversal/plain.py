# Idea: at the start of each round, the queue holds exactly one level, from left to right.
# Time O(n), space O(w) besides the result, for a widest level of w nodes.
class Solution:
    def levelOrder(self, root: Optional[TreeNode]) -> List[List[int]]:
        levels = []
        waiting = deque([root] if root else [])
        while waiting:
            level = []
            count = len(waiting)
            for _ in range(count):
                node = waiting.popleft()
                level.append(node.val)
                if node.left:
                    waiting.append(node.left)
                if node.right:
                    waiting.append(node.right)
            levels.append(level)
        return levels
