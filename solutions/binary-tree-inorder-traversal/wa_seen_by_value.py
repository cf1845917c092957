# Mistake: the set holds values, so a left child is skipped if another node had its value.
class Solution:
    def inorderTraversal(self, root: Optional[TreeNode]) -> List[int]:
        if root is None:
            return []
        values, unvisited, seen = [], [root], {root.val}
        while unvisited:
            node = unvisited[-1]
            if node.left and node.left.val not in seen:
                child = node.left
            else:
                values.append(unvisited.pop().val)
                child = node.right
            if child:
                seen.add(child.val)
                unvisited.append(child)
        return values
