# Mistake: the climbs start at the parents, so neither p nor q can be the answer.
class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
        parent_of, waiting = {root: None}, [root]
        while waiting:
            node = waiting.pop()
            for child in (node.left, node.right):
                if child:
                    parent_of[child] = node
                    waiting.append(child)
        p, q = parent_of[p] or root, parent_of[q] or root
        ancestors = set()
        while p:
            ancestors.add(p)
            p = parent_of[p]
        while q not in ancestors:
            q = parent_of[q]
        return q
