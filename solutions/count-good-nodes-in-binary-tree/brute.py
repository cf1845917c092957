# Idea: keep the values of the ancestors in a list, and compare each node with all of them.
# Time O(n h) for height h, space O(h).
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        ancestors = []

        def count_good(node):
            if node is None:
                return 0
            own = 1 if all(value <= node.val for value in ancestors) else 0
            ancestors.append(node.val)
            below = count_good(node.left) + count_good(node.right)
            ancestors.pop()
            return own + below

        return count_good(root)
