// Idea: whoever sells today should have bought on the cheapest day so far.
// Time O(n), space O(1).
class Solution {
public:
    int maxProfit(vector<int>& prices) {
        int cheapest = prices.front();
        int best = 0;
        for (const int price : prices) {
            cheapest = min(cheapest, price);
            best = max(best, price - cheapest);
        }
        return best;
    }
};
