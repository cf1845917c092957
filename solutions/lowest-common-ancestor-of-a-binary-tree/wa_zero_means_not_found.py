# Mistake: the calls report values, and a value of 0 is taken for "nothing found".
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        node_of = {}

        def found(node: Optional[TreeNode]) -> Optional[int]:
            if node is None:
                return None
            node_of[node.val] = node
            if node is p or node is q:
                return node.val
            left, right = found(node.left), found(node.right)
            return node.val if left and right else left or right

        return node_of.get(found(root))
