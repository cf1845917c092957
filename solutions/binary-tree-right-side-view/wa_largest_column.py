# Mistake: nodes are ranked by their right steps less their left steps, which lets subtrees cross.
class Solution:
    def rightSideView(self, root: Optional[TreeNode]) -> List[int]:
        view = []
        level = [(root, 0)] if root else []
        while level:
            view.append(max(reversed(level), key=lambda pair: pair[1])[0].val)
            level = [
                (child, column + step)
                for node, column in level
                for child, step in ((node.left, -1), (node.right, 1))
                if child
            ]
        return view
