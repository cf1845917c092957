// Idea: binary search for how many values the shorter array gives to the smaller half.
// Time O(log min(m, n)), space O(1).
class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        if (nums1.length > nums2.length) {
            return findMedianSortedArrays(nums2, nums1);
        }
        int m = nums1.length;
        int n = nums2.length;
        int half = (m + n + 1) / 2;
        int low = 0;
        int high = m;
        while (low < high) {
            int i = low + (high - low) / 2;
            int j = half - i;
            if (nums1[i] >= nums2[j - 1]) {
                high = i;
            } else {
                low = i + 1;
            }
        }
        int i = low;
        int j = half - low;
        int leftMax = Math.max(
            i > 0 ? nums1[i - 1] : Integer.MIN_VALUE, j > 0 ? nums2[j - 1] : Integer.MIN_VALUE);
        if ((m + n) % 2 == 1) {
            return leftMax;
        }
        int rightMin = Math.min(
            i < m ? nums1[i] : Integer.MAX_VALUE, j < n ? nums2[j] : Integer.MAX_VALUE);
        return (leftMax + rightMin) / 2.0;
    }
}
