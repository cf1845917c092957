# Mistake: the left subtree is made as large a full tree as fits, which may leave the right too low.
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        def build(start: int, end: int) -> Optional[TreeNode]:
            if start >= end:
                return None
            middle = start + 2 ** ((end - start).bit_length() - 1) - 1
            node = TreeNode(nums[middle])
            node.left = build(start, middle)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(nums))
