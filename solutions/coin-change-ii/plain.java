// Idea: bring in one kind of coin at a time, so that each handful is counted in only one order.
// Time O(k amount) for k kinds of coin, space O(amount).
class Solution {
    public int change(int amount, int[] coins) {
        // Entries that the answer does not need can wrap round, which does no harm.
        int[] ways = new int[amount + 1];
        ways[0] = 1;
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) {
                ways[total] += ways[total - coin];
            }
        }
        return ways[amount];
    }
}
