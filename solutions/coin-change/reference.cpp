// Idea: the best way to make a total is one coin more than the best way to make what is left.
// Time O(k amount) for k kinds of coin, space O(amount).
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int impossible = amount + 1;
        vector<int> fewest(amount + 1, impossible);
        fewest[0] = 0;
        for (const int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                fewest[total] = min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] == impossible ? -1 : fewest[amount];
    }
};
