// Idea: read from left to right, and swap each value that is not 0 into the next place to fill.
// Time O(n), space O(1).
class Solution {
    public void moveZeroes(int[] nums) {
        int write = 0;
        for (int read = 0; read < nums.length; read++) {
            if (nums[read] != 0) {
                int value = nums[read];
                nums[read] = nums[write];
                nums[write] = value;
                write++;
            }
        }
    }
}
