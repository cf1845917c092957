# Idea: number the distinct subtrees from the bottom up, so that equal ones share a number.
# Time O(n + m) for trees of n and m nodes, space O(n + m).
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        numbers = {}

        def number(node: Optional[TreeNode]) -> int:
            if node is None:
                return -1
            key = (node.val, number(node.left), number(node.right))
            return numbers.setdefault(key, len(numbers))

        number(root)
        known = len(numbers)
        return number(subRoot) < known
