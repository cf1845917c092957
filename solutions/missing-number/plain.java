// Idea: in the exclusive or of 0..n and all the values, every number but the missing one cancels.
// Time O(n), space O(1).
class Solution {
    public int missingNumber(int[] nums) {
        int missing = nums.length;
        for (int i = 0; i < nums.length; i++) {
            missing ^= i ^ nums[i];
        }
        return missing;
    }
}
