// Idea: the best subarray that ends here extends the previous one only if that sum is positive.
// Time O(n), space O(1).
class Solution {
    public int maxSubArray(int[] nums) {
        int best = nums[0];
        int endingHere = 0;
        for (int value : nums) {
            endingHere = Math.max(endingHere, 0) + value;
            best = Math.max(best, endingHere);
        }
        return best;
    }
}
