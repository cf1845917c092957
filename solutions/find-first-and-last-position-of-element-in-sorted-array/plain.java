// Idea: the copies start at the lower bound of target, and end just before that of target + 1.
// Time O(log n), space O(1).
class Solution {
    public int[] searchRange(int[] nums, int target) {
        int first = firstAtLeast(nums, target);
        int end = firstAtLeast(nums, target + 1);
        if (first == end) {
            return new int[] {-1, -1};
        }
        return new int[] {first, end - 1};
    }

    private int firstAtLeast(int[] nums, int value) {
        int low = 0;
        int high = nums.length;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] >= value) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
