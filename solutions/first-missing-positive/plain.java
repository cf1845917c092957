// Idea: swap each value v from 1 to n to its home, index v - 1, and find the first home without it.
// Time O(n), since each swap fills a home for good. Space O(1).
class Solution {
    public int firstMissingPositive(int[] nums) {
        int n = nums.length;
        for (int i = 0; i < n; i++) {
            while (1 <= nums[i] && nums[i] <= n) {
                int home = nums[i] - 1;
                if (nums[home] == nums[i]) {
                    break;
                }
                int held = nums[home];
                nums[home] = nums[i];
                nums[i] = held;
            }
        }
        for (int i = 0; i < n; i++) {
            if (nums[i] != i + 1) {
                return i + 1;
            }
        }
        return n + 1;
    }
}
