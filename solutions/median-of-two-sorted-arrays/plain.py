# Idea: binary search for how many values the shorter array gives to the smaller half.
# Time O(log min(m, n)), space O(1).
class Solution:
    def findMedianSortedArrays(self, nums1: List[int], nums2: List[int]) -> float:
        if len(nums1) > len(nums2):
            return self.findMedianSortedArrays(nums2, nums1)
        m, n = len(nums1), len(nums2)
        half = (m + n + 1) // 2
        low, high = 0, m
        while low < high:
            i = (low + high) // 2
            j = half - i
            if nums1[i] >= nums2[j - 1]:
                high = i
            else:
                low = i + 1
        i, j = low, half - low
        left_max = max(nums1[i - 1] if i > 0 else -inf, nums2[j - 1] if j > 0 else -inf)
        if (m + n) % 2 == 1:
            return left_max
        right_min = min(nums1[i] if i < m else inf, nums2[j] if j < n else inf)
        return (left_max + right_min) / 2
