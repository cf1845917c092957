// Mistake: the recursion stores no results, so it visits every handful of coins.
class Solution {
public:
    int change(int amount, vector<int>& coins) { return ways(coins, 0, amount); }

private:
    static int ways(const vector<int>& coins, int kind, int left) {
        if (left == 0) {
            return 1;
        }
        if (left < 0 || kind == ssize(coins)) {
            return 0;
        }
        return ways(coins, kind, left - coins[kind]) + ways(coins, kind + 1, left);
    }
};
