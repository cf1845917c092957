// Mistake: the recursion stores no results, so it solves each day again for every way to reach it.
class Solution {
public:
    int maxProfit(vector<int>& prices) { return best_from(prices, 0, false); }

private:
    static int best_from(const vector<int>& prices, int day, bool holding) {
        if (day >= ssize(prices)) {
            return 0;
        }
        const int traded = holding ? best_from(prices, day + 2, false) + prices[day]
                                   : best_from(prices, day + 1, true) - prices[day];
        return max(traded, best_from(prices, day + 1, holding));
    }
};
