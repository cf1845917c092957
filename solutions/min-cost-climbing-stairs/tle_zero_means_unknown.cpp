// Mistake: 0 in the memo means "not solved yet", so a climb that costs 0 is never remembered.
class Solution {
public:
    int minCostClimbingStairs(vector<int>& cost) {
        vector<int> memo(cost.size());
        return min(pay_from(cost, 0, memo), pay_from(cost, 1, memo));
    }

private:
    static int pay_from(const vector<int>& cost, int step, vector<int>& memo) {
        if (step >= ssize(cost)) {
            return 0;
        }
        if (memo[step] == 0) {
            memo[step] =
                cost[step] + min(pay_from(cost, step + 1, memo), pay_from(cost, step + 2, memo));
        }
        return memo[step];
    }
};
