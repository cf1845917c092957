# Idea: list every path from the root, and add up those that end at a leaf.
# Time O(n h) for height h, space O(n h).
class Solution:
    def cheapLeaves(self, root: Optional[TreeNode], budget: int) -> int:
        paths, costs = [[root]] if root else [], []
        for path in paths:
            children = [child for child in (path[-1].left, path[-1].right) if child]
            paths += [[*path, child] for child in children]
            if not children:
                costs.append(sum(node.val for node in path))
        return sum(cost <= budget for cost in costs)
