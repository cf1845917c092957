// Mistake: the value of the cut item is computed in integers, so its fraction is lost.
class Solution {
public:
    double fractionalKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        vector<int> order(weights.size());
        iota(order.begin(), order.end(), 0);
        sort(order.begin(), order.end(),
             [&](int a, int b) { return values[a] * weights[b] > values[b] * weights[a]; });
        double total = 0;
        int room = capacity;
        for (const int item : order) {
            const int taken = min(room, weights[item]);
            total += values[item] * taken / weights[item];
            room -= taken;
        }
        return total;
    }
};
