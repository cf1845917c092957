// Idea: greedy. Take the items in falling order of value per unit of weight, and cut the last one.
// Time O(n log n), space O(n).
class Solution {
public:
    double fractionalKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        vector<int> order(weights.size());
        iota(order.begin(), order.end(), 0);
        // This compares value / weight without dividing. A product is at most 10^8.
        sort(order.begin(), order.end(),
             [&](int a, int b) { return values[a] * weights[b] > values[b] * weights[a]; });
        double total = 0;
        int room = capacity;
        for (const int item : order) {
            const int taken = min(room, weights[item]);
            total += static_cast<double>(values[item]) * taken / weights[item];
            room -= taken;
        }
        return total;
    }
};
