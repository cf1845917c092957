// Idea: find the longest tail that never rises, raise the value before it a little, and reverse it.
// Time O(n), space O(1).
class Solution {
    public void nextPermutation(int[] nums) {
        int pivot = nums.length - 2;
        while (pivot >= 0 && nums[pivot] >= nums[pivot + 1]) {
            pivot--;
        }
        if (pivot >= 0) {
            int larger = nums.length - 1;
            while (nums[larger] <= nums[pivot]) {
                larger--;
            }
            swap(nums, pivot, larger);
        }
        for (int left = pivot + 1, right = nums.length - 1; left < right; left++, right--) {
            swap(nums, left, right);
        }
    }

    private void swap(int[] nums, int one, int other) {
        int value = nums[one];
        nums[one] = nums[other];
        nums[other] = value;
    }
}
