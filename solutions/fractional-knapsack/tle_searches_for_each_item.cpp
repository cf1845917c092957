// Mistake: all the items are searched again for each next best one, which takes O(n^2) time.
class Solution {
public:
    double fractionalKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        const int n = weights.size();
        vector<bool> used(n);
        double total = 0;
        for (int round = 0; round < n && capacity > 0; ++round) {
            int item = -1;
            for (int i = 0; i < n; ++i) {
                if (!used[i] &&
                    (item < 0 || values[i] * weights[item] > values[item] * weights[i])) {
                    item = i;
                }
            }
            used[item] = true;
            const int taken = min(capacity, weights[item]);
            total += static_cast<double>(values[item]) * taken / weights[item];
            capacity -= taken;
        }
        return total;
    }
};
