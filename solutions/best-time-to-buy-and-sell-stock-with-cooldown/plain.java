// Idea: keep the best balance for each way to end a day: holding, just sold, or free to buy.
// Time O(n), space O(1).
class Solution {
    public int maxProfit(int[] prices) {
        int holding = -prices[0];
        int sold = 0;
        int free = 0;
        for (int day = 1; day < prices.length; day++) {
            int soldToday = holding + prices[day];
            holding = Math.max(holding, free - prices[day]);
            free = Math.max(free, sold);
            sold = soldToday;
        }
        return Math.max(sold, free);
    }
}
