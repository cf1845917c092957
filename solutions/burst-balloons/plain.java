// Idea: the last balloon to burst between two walls splits the range into two independent ones.
// Time O(n^3), space O(n^2).
class Solution {
    public int maxCoins(int[] nums) {
        int size = nums.length + 2;
        int[] values = new int[size];
        Arrays.fill(values, 1);
        System.arraycopy(nums, 0, values, 1, nums.length);
        // best[left][right] is for the balloons strictly between left and right.
        int[][] best = new int[size][size];
        for (int width = 2; width < size; width++) {
            for (int left = 0; left + width < size; left++) {
                int right = left + width;
                int most = 0;
                for (int last = left + 1; last < right; last++) {
                    int coins = values[left] * values[last] * values[right];
                    most = Math.max(most, best[left][last] + coins + best[last][right]);
                }
                best[left][right] = most;
            }
        }
        return best[0][size - 1];
    }
}
