// Idea: try every set of items that fits, and keep the most valuable.
// Time O(n 2^n), space O(n).
class Solution {
public:
    vector<int> packKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        vector<int> load;
        vector<int> best_load;
        int best_value = 0;
        const auto extend = [&](const auto& self, int start, int room, int value) -> void {
            if (value > best_value) {
                best_value = value;
                best_load = load;
            }
            for (int i = start; i < ssize(weights); ++i) {
                if (weights[i] <= room) {
                    load.push_back(i);
                    self(self, i + 1, room - weights[i], value + values[i]);
                    load.pop_back();
                }
            }
        };
        extend(extend, 0, capacity, 0);
        return best_load;
    }
};
