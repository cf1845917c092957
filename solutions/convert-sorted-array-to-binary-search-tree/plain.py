# Idea: the middle value is the root, and the two halves become its subtrees in the same way.
# Time O(n), space O(log n) besides the tree.
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        # The tree of the indices from `start` up to, but not including, `end`.
        def build(start: int, end: int) -> Optional[TreeNode]:
            if start >= end:
                return None
            middle = (start + end) // 2
            node = TreeNode(nums[middle])
            node.left = build(start, middle)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(nums))
