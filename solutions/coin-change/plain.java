// Idea: solve each total in turn, from the smallest, by trying every coin as the last one.
// Time O(k amount) for k kinds of coin, space O(amount).
class Solution {
    public int coinChange(int[] coins, int amount) {
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, impossible);
        fewest[0] = 0;
        for (int total = 1; total <= amount; total++) {
            for (int coin : coins) {
                if (coin <= total) {
                    fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
                }
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
}
