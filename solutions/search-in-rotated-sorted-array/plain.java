// Idea: one side of the middle is always sorted, and its ends tell whether the target can be in it.
// Time O(log n), space O(1).
class Solution {
    public int search(int[] nums, int target) {
        int low = 0;
        int high = nums.length - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            if (nums[middle] == target) {
                return middle;
            }
            boolean leftIsSorted = nums[low] <= nums[middle];
            boolean goLeft = leftIsSorted
                    ? nums[low] <= target && target < nums[middle]
                    : target < nums[middle] || nums[high] < target;
            if (goLeft) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return -1;
    }
}
