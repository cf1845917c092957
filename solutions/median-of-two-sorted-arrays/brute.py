# Idea: sort all the values together, and read the middle.
# Time O((m + n) log(m + n)), space O(m + n).
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        values = sorted(nums1 + nums2)
        return (values[(len(values) - 1) // 2] + values[len(values) // 2]) / 2
