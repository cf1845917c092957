# Idea: record each node's parent, mark the ancestors of p, and climb from q to one of them.
# Time O(n), space O(n).
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        parent_of, waiting = {root: None}, [root]
        while waiting:
            node = waiting.pop()
            for child in (node.left, node.right):
                if child:
                    parent_of[child] = node
                    waiting.append(child)
        ancestors = set()
        while p:
            ancestors.add(p)
            p = parent_of[p]
        while q not in ancestors:
            q = parent_of[q]
        return q
