// Idea: a plan lacks the first house or the last, and without either the circle is a row.
// Time O(n), space O(1).
class Solution {
    public int rob(int[] nums) {
        int count = nums.length;
        if (count == 1) {
            return nums[0];
        }
        return Math.max(robRow(nums, 0, count - 1), robRow(nums, 1, count));
    }

    private static int robRow(int[] nums, int begin, int end) {
        int bestBefore = 0;
        int best = 0;
        for (int i = begin; i < end; i++) {
            int withThis = bestBefore + nums[i];
            bestBefore = best;
            best = Math.max(best, withThis);
        }
        return best;
    }
}
