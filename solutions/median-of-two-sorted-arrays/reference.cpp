// Idea: binary search for how many values the shorter array gives to the smaller half.
// Time O(log min(m, n)), space O(1).
class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        if (nums1.size() > nums2.size()) {
            return findMedianSortedArrays(nums2, nums1);
        }
        const int m = ssize(nums1);
        const int n = ssize(nums2);
        const int half = (m + n + 1) / 2;
        int low = 0;
        int high = m;
        while (low < high) {
            const int i = low + ((high - low) / 2);
            const int j = half - i;
            if (nums1[i] >= nums2[j - 1]) {
                high = i;
            } else {
                low = i + 1;
            }
        }
        const int i = low;
        const int j = half - low;
        const int left_max = max(i > 0 ? nums1[i - 1] : INT_MIN, j > 0 ? nums2[j - 1] : INT_MIN);
        if ((m + n) % 2 == 1) {
            return left_max;
        }
        const int right_min = min(i < m ? nums1[i] : INT_MAX, j < n ? nums2[j] : INT_MAX);
        return (left_max + right_min) / 2.0;
    }
};
