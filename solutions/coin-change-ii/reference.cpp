// Idea: bring in one kind of coin at a time, so that each handful is counted in only one order.
// Time O(k amount) for k kinds of coin, space O(amount).
class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Entries that the answer does not need can overflow, which is defined only if unsigned.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        for (const int coin : coins) {
            for (int total = coin; total <= amount; ++total) {
                ways[total] += ways[total - coin];
            }
        }
        return static_cast<int>(ways[amount]);
    }
};
