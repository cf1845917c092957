// Idea: list the states after exactly 1, 2, 3, ... steps, pouring a litre at a time, with no marks.
// Time O((a + b)^3), space O((a + b)^2).
class Solution {
public:
    vector<vector<int>> measureWater(int a, int b, int target) {
        using State = array<int, 2>;
        const State sizes{a, b};
        // A layer maps each state to one in the layer before. A step may change nothing, so a layer
        // holds all the earlier ones, and one that does not grow is the last.
        vector<map<State, State>> layers(1);
        layers[0][{0, 0}] = {0, 0};
        while (layers.size() < 2 || layers.back().size() > layers[layers.size() - 2].size()) {
            map<State, State> next;
            for (const auto& [state, before] : layers.back()) {
                if (state[0] == target || state[1] == target) {
                    vector<vector<int>> plan(layers.size());
                    State at = state;
                    for (size_t step = layers.size(); step-- > 0; at = layers[step].at(at)) {
                        plan[step] = {at[0], at[1]};
                    }
                    return plan;
                }
                for (const int jug : {0, 1}) {
                    State filled = state;
                    State emptied = state;
                    State poured = state;
                    filled[jug] = sizes[jug];
                    emptied[jug] = 0;
                    while (poured[jug] > 0 && poured[1 - jug] < sizes[1 - jug]) {
                        --poured[jug];
                        ++poured[1 - jug];
                    }
                    next[filled] = next[emptied] = next[poured] = state;
                }
            }
            layers.push_back(next);
        }
        return {};
    }
};
