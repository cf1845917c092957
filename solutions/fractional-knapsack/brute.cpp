// Idea: some best load cuts at most one item. Try every set of whole items, and fill the room that
// is left with a part of each other item in turn.
// Time O(n 2^n), space O(n).
class Solution {
public:
    double fractionalKnapsack(vector<int>& weights, vector<int>& values, int capacity) {
        whole.assign(weights.size(), false);
        return best(weights, values, 0, capacity);
    }

private:
    vector<bool> whole;

    double best(const vector<int>& weights, const vector<int>& values, size_t item, int room) {
        if (item == weights.size()) {
            double part = 0;
            for (size_t cut = 0; cut < weights.size(); ++cut) {
                if (!whole[cut]) {
                    const double fraction = min(1.0, static_cast<double>(room) / weights[cut]);
                    part = max(part, fraction * values[cut]);
                }
            }
            return part;
        }
        double most = best(weights, values, item + 1, room);
        if (weights[item] <= room) {
            whole[item] = true;
            most = max(most, values[item] + best(weights, values, item + 1, room - weights[item]));
            whole[item] = false;
        }
        return most;
    }
};
