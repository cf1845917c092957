# Idea: follow the definition, and compare each node with all its descendants.
# Time O(n h) for height h, space O(n).
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        def values(top: Optional[TreeNode]) -> List[int]:
            nodes = [top] if top else []
            for node in nodes:
                nodes += filter(None, (node.left, node.right))
            return [node.val for node in nodes]

        if root is None:
            return True
        return (
            all(value < root.val for value in values(root.left))
            and all(value > root.val for value in values(root.right))
            and self.isValidBST(root.left)
            and self.isValidBST(root.right)
        )
