# Idea: for each depth in turn, search the whole tree for the nodes at it, and take the last.
# Time O(n h) for height h, space O(n).
class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> List[int]:
        def at_depth(node, depth):
            if node is None:
                return []
            if depth == 0:
                return [node.val]
            return at_depth(node.left, depth - 1) + at_depth(node.right, depth - 1)

        view = []
        while values := at_depth(root, len(view)):
            view.append(values[-1])
        return view
