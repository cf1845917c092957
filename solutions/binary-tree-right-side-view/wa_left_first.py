# Mistake: the first node at each depth is kept, but the search goes left first.
class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> List[int]:
        view = []

        def visit(node, depth):
            if node is None:
                return
            if depth == len(view):
                view.append(node.val)
            visit(node.left, depth + 1)
            visit(node.right, depth + 1)

        visit(root, 0)
        return view
