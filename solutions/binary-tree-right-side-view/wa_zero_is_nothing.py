# Mistake: a last value of 0 is taken for a level with no nodes.
class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> List[int]:
        view, waiting = [], deque([root])
        while waiting:
            last = None
            for _ in range(len(waiting)):
                node = waiting.popleft()
                if node:
                    last = node.val
                    waiting += node.left, node.right
            if last:
                view.append(last)
        return view
