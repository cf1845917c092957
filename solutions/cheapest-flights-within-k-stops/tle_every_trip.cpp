// Mistake: it follows every trip, and only drops those that already cost as much as the best one.
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<vector<pair<int, int>>> flights_from(n);
        for (const vector<int>& flight : flights) {
            flights_from[flight[0]].emplace_back(flight[1], flight[2]);
        }
        int best = INT_MAX;
        const function<void(int, int, int)> fly = [&](int city, int total, int left) {
            if (city == dst) {
                best = min(best, total);
            } else if (left > 0 && total < best) {
                for (const auto& [end, price] : flights_from[city]) {
                    fly(end, total + price, left - 1);
                }
            }
        };
        fly(src, 0, k + 1);
        return best == INT_MAX ? -1 : best;
    }
};
