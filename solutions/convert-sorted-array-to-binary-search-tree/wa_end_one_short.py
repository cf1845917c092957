# Mistake: the left range ends at middle - 1, although its end is already left out.
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        def build(start: int, end: int) -> Optional[TreeNode]:
            if start >= end:
                return None
            middle = (start + end) // 2
            node = TreeNode(nums[middle])
            node.left = build(start, middle - 1)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(nums))
