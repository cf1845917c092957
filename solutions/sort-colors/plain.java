// Idea: in one scan, swap each 0 to a block at the left end, and each 2 to one at the right end.
// Time O(n), space O(1).
class Solution {
    public void sortColors(int[] nums) {
        int low = 0;
        int scan = 0;
        int high = nums.length - 1;
        while (scan <= high) {
            if (nums[scan] == 0) {
                swap(nums, low, scan);
                low++;
                scan++;
            } else if (nums[scan] == 2) {
                swap(nums, scan, high);
                high--;
            } else {
                scan++;
            }
        }
    }

    private void swap(int[] nums, int one, int other) {
        int value = nums[one];
        nums[one] = nums[other];
        nums[other] = value;
    }
}
