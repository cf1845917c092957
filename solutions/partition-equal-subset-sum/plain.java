// Idea: one group must make half of the total, so track which amounts can be made so far.
// Time O(n * half), space O(half).
class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 != 0) {
            return false;
        }
        int half = total / 2;
        boolean[] reachable = new boolean[half + 1];
        reachable[0] = true;
        for (int value : nums) {
            // Going down, the cell that is read cannot have used this value yet.
            for (int amount = half; amount >= value; amount--) {
                if (reachable[amount - value]) {
                    reachable[amount] = true;
                }
            }
        }
        return reachable[half];
    }
}
