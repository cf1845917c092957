// Idea: in merge sort, a value taken from the right half passes all that still wait in the left.
// Time O(n log n), space O(n).
class Solution {
    public long countInversions(int[] nums) {
        return sortAndCount(nums, 0, nums.length);
    }

    // Sorts nums[low..high), and returns the number of inversions that it had.
    private long sortAndCount(int[] nums, int low, int high) {
        if (high - low < 2) {
            return 0;
        }
        int middle = (low + high) / 2;
        long inversions = sortAndCount(nums, low, middle) + sortAndCount(nums, middle, high);
        int[] merged = new int[high - low];
        int left = low;
        int right = middle;
        for (int next = 0; next < merged.length; next++) {
            if (right == high || (left < middle && nums[left] <= nums[right])) {
                merged[next] = nums[left++];
            } else {
                inversions += middle - left;
                merged[next] = nums[right++];
            }
        }
        System.arraycopy(merged, 0, nums, low, merged.length);
        return inversions;
    }
}
