# Mistake: the arrays are joined as sets, so a repeated value counts only once.
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        values = sorted(set(nums1) | set(nums2))
        return (values[(len(values) - 1) // 2] + values[len(values) // 2]) / 2
