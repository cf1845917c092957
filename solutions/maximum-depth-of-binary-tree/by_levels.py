# Idea: replace a level by its children until none are left, and count the levels.
# Time O(n), space O(w) for a widest level of w nodes.
class Solution:
    def maxDepth(self, root: Optional[TreeNode]) -> int:
        depth = 0
        level = [root] if root else []
        while level:
            depth += 1
            level = [child for node in level for child in (node.left, node.right) if child]
        return depth
