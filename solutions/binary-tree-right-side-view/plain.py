# Idea: list each level from left to right, as the children of the one above, and take its last.
# Time O(n), space O(w) besides the result, for a widest level of w nodes.
class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> List[int]:
        view = []
        level = [root] if root else []
        while level:
            view.append(level[-1].val)
            below = []
            for node in level:
                if node.left:
                    below.append(node.left)
                if node.right:
                    below.append(node.right)
            level = below
        return view
