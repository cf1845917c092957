# Idea: keep each waiting node on a stack, together with the largest value above it.
# Time O(n), space O(h) for height h.
class Solution:
    def goodNodes(self, root: TreeNode) -> int:
        good = 0
        waiting = [(root, root.val)]
        while waiting:
            node, highest = waiting.pop()
            if node.val >= highest:
                good += 1
                highest = node.val
            for child in node.left, node.right:
                if child:
                    waiting.append((child, highest))
        return good
