// Mistake: INT_MAX marks an impossible total, and adding 1 to it overflows.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> fewest(amount + 1, INT_MAX);
        fewest[0] = 0;
        for (int total = 1; total <= amount; ++total) {
            for (const int coin : coins) {
                if (coin <= total) {
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1);
                }
            }
        }
        return fewest[amount] == INT_MAX ? -1 : fewest[amount];
    }
};
