// Idea: either skip a house and keep the best so far, or add it to the best of two houses back.
// Time O(n), space O(1).
class Solution {
    public int rob(int[] nums) {
        int bestBefore = 0;
        int best = 0;
        for (int coins : nums) {
            int withThis = bestBefore + coins;
            bestBefore = best;
            best = Math.max(best, withThis);
        }
        return best;
    }
}
