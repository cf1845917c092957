# Idea: search the whole tree for the ancestors of p and of q, and take the lowest that they share.
# Time O(n), space O(h) for a tree of height h.
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        # From target up to node, or empty if target is not in this subtree.
        def ancestors(node: Optional[TreeNode], target: TreeNode) -> List[TreeNode]:
            if node is None:
                return []
            if node is target:
                return [node]
            path = ancestors(node.left, target) or ancestors(node.right, target)
            if path:
                path.append(node)
            return path

        above_p, above_q = ancestors(root, p), set(ancestors(root, q))
        return next(node for node in above_p if node in above_q)
