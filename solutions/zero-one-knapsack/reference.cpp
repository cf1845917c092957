// Idea: best[i][room] is the most that the first i items are worth within that room. Each item is
// left or taken. Walking back, an item was taken if its cell differs from the one above.
// Time O(n capacity), space O(n capacity).
class Solution {
public:
    vector<int> packKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        const int n = ssize(weights);
        vector<vector<int>> best(n + 1, vector<int>(capacity + 1));
        for (int i = 0; i < n; ++i) {
            for (int room = 0; room <= capacity; ++room) {
                best[i + 1][room] = best[i][room];
                if (weights[i] <= room) {
                    const int taken = best[i][room - weights[i]] + values[i];
                    best[i + 1][room] = max(best[i][room], taken);
                }
            }
        }
        vector<int> load;
        int room = capacity;
        for (int i = n - 1; i >= 0; --i) {
            if (best[i + 1][room] != best[i][room]) {
                load.push_back(i);
                room -= weights[i];
            }
        }
        return load;
    }
};
