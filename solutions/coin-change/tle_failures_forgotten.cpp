// Mistake: -1 means both "not computed" and "impossible", so impossible amounts are searched again.
class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        vector<int> memo(amount + 1, -1);
        memo[0] = 0;
        return fewest(coins, amount, memo);
    }

private:
    static int fewest(const vector<int>& coins, int left, vector<int>& memo) {
        if (memo[left] != -1) {
            return memo[left];
        }
        int best = -1;
        for (const int coin : coins) {
            const int rest = coin <= left ? fewest(coins, left - coin, memo) : -1;
            if (rest != -1 && (best == -1 || rest + 1 < best)) {
                best = rest + 1;
            }
        }
        return memo[left] = best;
    }
};
