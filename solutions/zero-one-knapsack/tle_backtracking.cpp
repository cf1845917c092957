// Mistake: it only prunes when all the remaining items could not help, which leaves most subsets.
class Solution {
public:
    vector<int> packKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        vector<int> load, best_load;
        int best_value = 0;
        auto search = [&](auto& self, int i, int room, int value, int remaining) -> void {
            if (value + remaining <= best_value) {
                return;
            }
            if (i == ssize(weights)) {
                best_value = value;
                best_load = load;
                return;
            }
            if (weights[i] <= room) {
                load.push_back(i);
                self(self, i + 1, room - weights[i], value + values[i], remaining - values[i]);
                load.pop_back();
            }
            self(self, i + 1, room, value, remaining - values[i]);
        };
        search(search, 0, capacity, 0, accumulate(values.begin(), values.end(), 0));
        return best_load;
    }
};
