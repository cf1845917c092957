# Idea: keep the pairs of places that face each other in a queue, and compare one at a time.
# Time O(n), space O(w) for a widest level of w nodes.
class Solution:
    def isSymmetric(self, root: Optional[TreeNode]) -> bool:
        waiting = deque([(root.left, root.right)])
        while waiting:
            a, b = waiting.popleft()
            if a is None and b is None:
                continue
            if a is None or b is None or a.val != b.val:
                return False
            waiting.append((a.left, b.right))
            waiting.append((a.right, b.left))
        return True
