// Idea: whoever sells today should have bought on the cheapest day so far.
// Time O(n), space O(1).
class Solution {
    public int maxProfit(int[] prices) {
        int cheapest = prices[0];
        int best = 0;
        for (int price : prices) {
            cheapest = Math.min(cheapest, price);
            best = Math.max(best, price - cheapest);
        }
        return best;
    }
}
