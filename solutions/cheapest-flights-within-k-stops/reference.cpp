// Idea: k + 1 rounds of Bellman-Ford. Each adds one flight to the prices of the round before.
// Time O((k + 1)(n + m)) for n cities and m flights, space O(n).
class Solution {
public:
    int findCheapestPrice(int n, vector<vector<int>>& flights, int src, int dst, int k) {
        vector<int> cheapest(n, INT_MAX);
        cheapest[src] = 0;
        for (int round = 0; round < k + 1; ++round) {
            const vector<int> before = cheapest;
            for (const vector<int>& flight : flights) {
                const int start = flight[0];
                const int end = flight[1];
                const int price = flight[2];
                if (before[start] != INT_MAX) {
                    cheapest[end] = min(cheapest[end], before[start] + price);
                }
            }
        }
        return cheapest[dst] == INT_MAX ? -1 : cheapest[dst];
    }
};
