// Idea: keep the best balance for each way to end a day: holding, just sold, or free to buy.
// Time O(n), space O(1).
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int holding = -prices[0];
        int sold = 0;
        int free = 0;
        for (int day = 1; day < ssize(prices); ++day) {
            const int sold_today = holding + prices[day];
            holding = max(holding, free - prices[day]);
            free = max(free, sold);
            sold = sold_today;
        }
        return max(sold, free);
    }
};
