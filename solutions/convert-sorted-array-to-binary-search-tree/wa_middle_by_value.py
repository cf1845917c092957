# Mistake: the root is the value nearest to the average of the two ends, and not the middle one.
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        def build(start: int, end: int) -> Optional[TreeNode]:
            if start >= end:
                return None
            average = (nums[start] + nums[end - 1]) / 2
            middle = min(range(start, end), key=lambda index: abs(nums[index] - average))
            node = TreeNode(nums[middle])
            node.left = build(start, middle)
            node.right = build(middle + 1, end)
            return node

        return build(0, len(nums))
