// Mistake: each copy of a value adds n + 1 to its home as a mark, so many copies overflow an int.
class Solution {
    public int firstMissingPositive(int[] nums) {
        int n = nums.length;
        int mark = n + 1;
        for (int i = 0; i < n; i++) {
            if (nums[i] < 0 || nums[i] > n) {
                nums[i] = 0;
            }
        }
        for (int i = 0; i < n; i++) {
            int value = nums[i] % mark;
            if (value > 0) {
                nums[value - 1] += mark;
            }
        }
        for (int i = 0; i < n; i++) {
            if (nums[i] < mark) {
                return i + 1;
            }
        }
        return n + 1;
    }
}
